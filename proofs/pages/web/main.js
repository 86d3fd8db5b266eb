// A page that stands alone.
{
  const page = pageIn(document);
  document.title = `ouro: ${page.summary}`;
  document.body.append(...reportSections(page));
  // So that the arrow keys step at once, where the page opens on a board.
  const stepper = document.querySelector("section:first-of-type .stepper");
  if (stepper instanceof HTMLElement) stepper.focus({ preventScroll: true });
}
