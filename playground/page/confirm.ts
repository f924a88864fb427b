import { element } from "./elements";

/** Asks before something that cannot be undone. Escape and Cancel both give false. */
export function confirmed(question: string, consequence: string, action: string): Promise<boolean> {
  const dialog = element<HTMLDialogElement>("#confirm");
  element("#confirm h2").textContent = question;
  element("#confirm p").textContent = consequence;
  element("#confirm-yes").textContent = action;
  element("#confirm-yes").onclick = () => dialog.close("yes");
  element("#confirm-no").onclick = () => dialog.close();
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => (dialog.onclose = () => resolve(dialog.returnValue === "yes")));
}
