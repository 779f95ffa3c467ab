/** Says whether it worked. Over plain http, as from a tablet, a page has no `navigator.clipboard`. */
export async function copyText(text) {
  try {
    if (navigator.clipboard) return await navigator.clipboard.writeText(text).then(() => true);
  } catch {}
  const [focused, holder] = [document.activeElement, document.createElement("textarea")];
  // Read-only, or a tablet would raise its keyboard.
  Object.assign(holder, { value: text, readOnly: true, className: "copying" });
  document.body.append(holder);
  holder.select();
  holder.setSelectionRange(0, text.length);
  const copied = document.execCommand("copy");
  holder.remove();
  focused?.focus({ preventScroll: true });
  return copied;
}
