import { h } from "../../dom.js";
export const balancePanel = () => ({ element: h("section.panel.balance"), update() {} });
