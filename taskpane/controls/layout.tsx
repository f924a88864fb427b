import { makeStyles, mergeClasses, tokens, typographyStyles } from "@fluentui/react-components";
import type { ElementType, FunctionComponent, HTMLAttributes, Ref } from "react";

export const useLayout = makeStyles({
  stack: { display: "flex", flexDirection: "column", gap: "12px" },
  tight: { display: "flex", flexDirection: "column", gap: "4px" },
  row: { display: "flex", flexWrap: "wrap", alignItems: "center", gap: "8px" },
  between: { display: "flex", alignItems: "center", justifyContent: "space-between", gap: "8px" },
  pair: { display: "grid", gridTemplateColumns: "repeat(2, minmax(0, 1fr))", gap: "8px", alignItems: "start" },
  /** A label on the left of each control. */
  form: {
    display: "grid",
    gridTemplateColumns: "minmax(0, 1fr) minmax(0, 1.15fr)",
    gap: "4px 8px",
    alignItems: "center",
    ...typographyStyles.caption1,
  },
  title: { ...typographyStyles.subtitle2, margin: 0 },
  heading: { ...typographyStyles.body1Strong, margin: 0 },
  text: { margin: 0 },
  caption: { ...typographyStyles.caption1, color: tokens.colorNeutralForeground2, margin: 0 },
  list: { ...typographyStyles.caption1, color: tokens.colorNeutralForeground2, margin: 0, paddingLeft: "16px" },
  plainList: { listStyleType: "none", margin: 0, padding: 0 },
  /** A field with its button. */
  entry: {
    display: "grid",
    gridTemplateColumns: "minmax(0, 1fr) auto",
    gap: "8px",
    alignItems: "start",
    "& > button": { marginTop: "22px" },
  },
  shrinks: { minWidth: 0, "& select, & input": { minWidth: 0, width: "100%", textOverflow: "ellipsis" } },
});

interface Props extends HTMLAttributes<HTMLElement> {
  /** Another element than its usual one. */
  as?: ElementType;
  ref?: Ref<HTMLElement>;
}

function styled(usual: ElementType, look: keyof ReturnType<typeof useLayout>): FunctionComponent<Props> {
  return function Styled({ as: Tag = usual, className, ...props }) {
    return <Tag {...props} className={mergeClasses(useLayout()[look], className)} />;
  };
}

export const Stack = styled("div", "stack");
export const Tight = styled("div", "tight");
export const Row = styled("div", "row");
export const Between = styled("div", "between");
export const Pair = styled("div", "pair");
export const FormGrid = styled("div", "form");
export const EntryRow = styled("div", "entry");
export const Title = styled("h2", "title");
export const Heading = styled("h3", "heading");
export const Paragraph = styled("p", "text");
export const Caption = styled("p", "caption");
export const PlainList = styled("ul", "plainList");
