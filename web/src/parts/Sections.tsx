import type { Section, Table } from "../protocol";
import { tileClass } from "../tiles/faces";

export function Sections({ sections }: { sections: Section[] }) {
  return (
    <>
      {sections.map(({ title, lines, table, shares, series }, i) => (
        <section key={i} class="card">
          {title && <h2>{title}</h2>}
          {lines?.filter(Boolean).map((line) => (
            <p key={line}>{line}</p>
          ))}
          {table && <Columns table={table} />}
          {series && <Series values={series} />}
          {shares?.map(({ label, part, value }) => (
            <p key={label} class="share">
              <b>{label}</b>
              <span>
                <i class={tileClass(Number(label))} style={{ width: `${100 * part}%` }} />
              </span>
              {value}
            </p>
          ))}
        </section>
      ))}
    </>
  );
}

function Columns({ table }: { table: Table }) {
  return (
    <table>
      <thead>
        <tr>{table.head?.map((name, i) => (name ? <th key={i}>{name}</th> : <td key={i} />))}</tr>
      </thead>
      <tbody>
        {table.rows?.map((cells, row) => (
          <tr key={row}>
            {cells.map((cell, i) => (
              <td key={i}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Series draws ratings, on which a doubling is the same step at any level. */
function Series({ values }: { values: number[] }) {
  const doublings = values.map(Math.log2);
  const middle = (Math.min(...doublings) + Math.max(...doublings)) / 2;
  const span = Math.max(1, Math.max(...doublings) - Math.min(...doublings));
  const line = doublings.map((value, i) => `${i},${50 - (80 * (value - middle)) / span}`).join(" ");
  const last = values.length - 1;
  return (
    <svg
      class="series"
      viewBox={`0 0 ${last} 100`}
      preserveAspectRatio="none"
      role="img"
      aria-label={values.slice(-10).join(", ")}
    >
      <polygon points={`0,100 ${line} ${last},100`} />
      <polyline points={line} />
    </svg>
  );
}
