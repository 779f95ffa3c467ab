// Any other file of ours, and one too broken to say what it is: its text, and its faults.

import { openEditor } from "../editor.js";

export async function mount(root, { file: path = "" }, signal) {
  const editor = await openEditor(root, { path, route: "/api/check", usable: () => false, signal });
  editor.start(() => {});
}
