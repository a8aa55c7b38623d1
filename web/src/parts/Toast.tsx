import type { Banner } from "../hosts/host";

export function Toast({ banner: { text, progress, buttons } }: { banner: Banner }) {
  return (
    <div class="toast">
      <p>{text}</p>
      {progress !== undefined && <progress value={progress} aria-label={text} />}
      {buttons && (
        <div class="chips">
          {buttons.map(({ name, label, run }) => (
            <button type="button" key={name} name={name} class="chip" onClick={run}>
              {label}
            </button>
          ))}
        </div>
      )}
    </div>
  );
}
