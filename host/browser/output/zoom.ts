// CSS `zoom`, of which Safari tells less than other browsers do.

/** The zoom of an element and all that it lies in. */
export function zoomOf(element: Element): number {
  const parent = element.assignedSlot ?? element.parentElement ?? (element.parentNode as ShadowRoot)?.host;
  return (
    element.currentCSSZoom ?? (Number(getComputedStyle(element).zoom) || 1) * (parent ? zoomOf(parent) : 1)
  );
}

/**
 * What turns a client rectangle into the viewport's pixels. Safari leaves zoom out of rectangles,
 * which shows in two boxes that are alike but for the second's `zoom: 2`.
 */
export function rectangleScale(plain: Element, zoomed: Element): number {
  const widthOf = (box: Element): number => box.getBoundingClientRect().width;
  return widthOf(zoomed) > 1.5 * widthOf(plain) ? 1 : zoomOf(plain);
}
