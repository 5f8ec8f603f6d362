// The faults of the page as it stands. Needs axe, and is run by test_accessibility.py.
//
// Contrast is most of axe's time, and depends only on how text looks. So it is checked on a few elements of each
// look, and the caller passes back the looks that earlier pages have shown.
async ({ everyRule, knownLooks }) => {
  const WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
  const SAMPLES = 3;

  function backdrop(element) {
    if (!element) return "";
    const { backgroundColor, backgroundImage, opacity } = getComputedStyle(element);
    const own = `${backgroundColor} ${backgroundImage} ${opacity};`;
    return (own === "rgba(0, 0, 0, 0) none 1;" ? "" : own) + backdrop(element.parentElement);
  }

  function lookOf(element) {
    const text = [...element.childNodes].map((node) => (node instanceof Text ? node.data.trim() : "")).join("");
    if (!(text || element.matches("input, select")) || !element.checkVisibility()) return null;
    if (element.closest(".visually-hidden, .skip-link, :disabled, [aria-disabled=true]")) return null;
    const { color, fontSize, textDecorationLine } = getComputedStyle(element);
    // axe is lenient with large text, and passes no verdict on a lone sign or on text in a drawing.
    const kind = [parseFloat(fontSize) > 18 && fontSize, /\w.|.\w/.test(text), element instanceof SVGElement];
    return [color, textDecorationLine, element.matches("a"), ...kind, backdrop(element)].join();
  }

  async function violations(context, options) {
    const results = await axe.run(context, { resultTypes: ["violations"], preload: false, ...options });
    return results.violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
  }

  for (const fold of document.querySelectorAll("details")) fold.open = true;
  await document.fonts.ready;
  const faults = [];
  const { scrollWidth, clientWidth } = document.documentElement;
  if (scrollWidth > clientWidth) faults.push(`scrolls sideways to ${scrollWidth} px`);
  const headings = document.querySelectorAll("h1").length;
  const printedParts = document.querySelectorAll("main > article[data-name]").length;
  if (headings !== (printedParts || 1)) faults.push(`has ${headings} h1`);
  if (everyRule) {
    faults.push(...(await violations(document, { runOnly: WCAG, rules: { "color-contrast": { enabled: false } } })));
  }

  const byLook = Map.groupBy(document.body.querySelectorAll("*"), lookOf);
  for (const look of [null, ...knownLooks]) byLook.delete(look);
  if (byLook.size) {
    const include = [...byLook.values()].flatMap((elements) => elements.slice(0, SAMPLES));
    faults.push(...(await violations({ include }, { runOnly: ["color-contrast", "link-in-text-block"] })));
  }

  // One of each kind of popover is opened, in each theme.
  const theme = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const closed = [...document.querySelectorAll("[popover]")].filter((each) => !each.checkVisibility());
  const byKind = Map.groupBy(closed, (each) => `${theme} popover ${each.className}`);
  for (const look of knownLooks) byKind.delete(look);
  for (const [kind, [popover]] of byKind) {
    popover.showPopover();
    const { left, right } = popover.getBoundingClientRect();
    if (left < 0 || right > clientWidth) faults.push(`${kind} passes the edge`);
    faults.push(...(await violations(popover, { runOnly: WCAG })));
    popover.hidePopover();
  }
  return { faults, looks: [...byLook.keys(), ...byKind.keys()] };
};
