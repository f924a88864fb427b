import { shorten } from "../../src/format";
import type { Picture } from "../workbook/workbook";

/** An SVG drawn as an image sees none of the page's styles, so these are written into it. */
const INHERITED = ["fill", "stroke", "font-family"];
const ZOOM = 1.5;
const SHARPNESS = 2;
const PADDING = 12;
const TITLE_HEIGHT = 22;

/** The chart as a titled PNG, in the colours on screen. */
export async function pictureOf(chart: SVGSVGElement, title: string): Promise<Picture> {
  const copy = chart.cloneNode(true) as SVGSVGElement;
  const originals = [chart, ...chart.querySelectorAll("*")];
  [copy, ...copy.querySelectorAll<SVGElement>("*")].forEach((element, i) => {
    const style = getComputedStyle(originals[i]);
    element.setAttribute(
      "style",
      INHERITED.map((property) => `${property}:${style.getPropertyValue(property)}`).join(";"),
    );
  });
  copy.querySelector("[data-cursor]")?.remove();
  const { width, height } = chart.viewBox.baseVal;
  copy.setAttribute("width", String(width));
  copy.setAttribute("height", String(height));
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(copy))}`;
  await image.decode();

  const size = { width: (width + 2 * PADDING) * ZOOM, height: (height + TITLE_HEIGHT + 2 * PADDING) * ZOOM };
  const canvas = Object.assign(document.createElement("canvas"), {
    width: size.width * SHARPNESS,
    height: size.height * SHARPNESS,
  });
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  const page = getComputedStyle(chart);
  context.fillStyle = page.getPropertyValue("--chart-paper");
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.scale(ZOOM * SHARPNESS, ZOOM * SHARPNESS);
  context.fillStyle = page.getPropertyValue("--chart-ink");
  context.font = `600 13px ${page.fontFamily}`;
  context.fillText(shorten(title, 60), PADDING, PADDING + 12, width);
  context.drawImage(image, PADDING, PADDING + TITLE_HEIGHT, width, height);
  const pngBase64 = canvas.toDataURL("image/png").split(",")[1];
  return {
    sheetName: "Leeway chart",
    pngBase64,
    description: `${title}. ${chart.getAttribute("aria-label")}`,
    ...size,
  };
}
