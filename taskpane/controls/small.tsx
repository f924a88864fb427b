import {
  Button,
  type ButtonProps,
  Link,
  type LinkProps,
  makeStyles,
  mergeClasses,
  typographyStyles,
} from "@fluentui/react-components";
import type { ReactElement, RefAttributes } from "react";

const useStyles = makeStyles({ link: { ...typographyStyles.caption1, textAlign: "left" } });

export function SmallButton(props: ButtonProps & RefAttributes<HTMLButtonElement>): ReactElement {
  return <Button size="small" {...props} />;
}

/** A button that looks like a link in a caption. */
export function SmallLink(props: Omit<Extract<LinkProps, { as: "button" }>, "as">): ReactElement {
  return <Link {...props} as="button" className={mergeClasses(useStyles().link, props.className)} />;
}
