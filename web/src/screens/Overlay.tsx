import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Props } from "../App";
import { commandsOf, otherCommands } from "../commands";
import { Icon } from "../parts/Icon";
import { List } from "../parts/List";
import { Alerts } from "../parts/Notes";

interface SheetProps {
  title: string;
  kind: string;
  closeLabel: string;
  close(): void;
  children: ComponentChildren;
}

function Sheet({ title, kind, closeLabel, close, children }: SheetProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  // Each list of the menu starts with the focus on its own row.
  useLayoutEffect(() => dialog.current?.querySelector<HTMLElement>("input, [aria-current], .first")?.focus(), [title]);
  const cancel = (event: Event) => {
    event.preventDefault();
    close();
  };
  return (
    <dialog
      class={`sheet ${kind}`}
      ref={dialog}
      aria-label={title}
      onCancel={cancel}
      onClick={(event) => event.target === dialog.current && close()}
    >
      <div>
        <header>
          <h2>{title}</h2>
          <button type="button" aria-label={closeLabel} onClick={close}>
            <Icon name="close" />
          </button>
        </header>
        {children}
      </div>
    </dialog>
  );
}

/** Overlay is the menu, a question or a prompt. */
export function Overlay({ session, view }: Props) {
  const shared = { session, view };
  const title = view.title ?? view.message?.text ?? "";
  const close = () => session.send({ name: "back" }, view);
  return (
    <Sheet title={title} kind={view.screen} closeLabel={session.word("back")} close={close}>
      {view.screen === "prompt" && <Prompt {...shared} />}
      {view.screen === "question" && <Answers {...shared} />}
      {view.screen === "link" && <Link {...shared} />}
      {view.list && <List {...shared} list={view.list} />}
      <Alerts {...shared} />
    </Sheet>
  );
}

function Answers({ session, view }: Props) {
  return (
    <div class="chips">
      {commandsOf(session, view).map(({ name, label, run }) => (
        <button type="button" key={name} class={name === "no" ? "chip first" : "chip"} onClick={run}>
          {label}
        </button>
      ))}
    </div>
  );
}

function Link({ session, view }: Props) {
  const commands = commandsOf(session, view).filter(({ name }) => name !== "back");
  return (
    <>
      <input
        type="url"
        readOnly
        value={view.share?.[0]}
        aria-label={view.title}
        onFocus={(event) => event.currentTarget.select()}
      />
      <div class="chips">
        {commands.map(({ name, label, run }) => (
          <button type="button" key={name} name={name} class="chip" onClick={run}>
            {label}
          </button>
        ))}
      </div>
    </>
  );
}

function Prompt({ session, view }: Props) {
  const field = useRef<HTMLInputElement>(null);
  const submit = (event: Event) => {
    event.preventDefault();
    field.current?.select();
    session.send({ name: "answer", text: field.current?.value }, view);
  };
  return (
    <form onSubmit={submit}>
      <input
        type="text"
        ref={field}
        aria-label={view.title}
        autocomplete="off"
        autocapitalize="off"
        enterkeyhint="done"
      />
      <button type="submit" class="chip">
        {view.offers?.find(({ name }) => name === "answer")?.label}
      </button>
    </form>
  );
}

/** MoreSheet has the actions of a screen that its toolbar has no place for. */
export function MoreSheet({ session, view }: Props) {
  return (
    <Sheet
      title={session.word("more")}
      kind="more"
      closeLabel={session.word("close")}
      close={() => session.showMore(false)}
    >
      <ul class="list">
        {otherCommands(view, commandsOf(session, view)).map(({ name, label, run }, i) => (
          <li key={name}>
            <button type="button" name={name} class={i === 0 ? "row first" : "row"} onClick={run}>
              <span>{label}</span>
            </button>
          </li>
        ))}
      </ul>
    </Sheet>
  );
}
