/** The slider is how much of the expected picture shows, from the left. */
export const SCRIPT = `
for (const figure of document.querySelectorAll(".compare")) {
  const slider = figure.querySelector("input");
  const [expected, actual] = figure.querySelectorAll("figcaption span");
  const show = () => {
    figure.style.setProperty("--split", slider.value + "%");
    expected.style.visibility = slider.value === "0" ? "hidden" : "";
    actual.style.visibility = slider.value === "100" ? "hidden" : "";
  };
  const flip = () => {
    slider.value = slider.value === "100" ? "0" : "100";
    show();
  };
  slider.addEventListener("input", show);
  figure.querySelector("button").addEventListener("click", flip);
  figure.querySelector(".stack").addEventListener("click", flip);
  show();
}
`;
