import type { JSX } from "preact";
import type * as stage from "../stage";
import { Chips, Term } from "./Chip";
import { Reading, Scale, Tally } from "./Gauge";
import { Name, Prose } from "./Name";
import { Art, Picture } from "./Picture";
import { Versus } from "./Versus";
import "./entry.css";

/** The marks of a creature's elements, if it has any. */
export function Elements({ picture }: { picture: stage.Picture }): JSX.Element | null {
  // Other things have a theme for its colour alone.
  if (!picture.art.startsWith("monsters/") || picture.is_unmet) return null;
  return (
    <>
      <Art name={`elements/${picture.theme}`} />
      {picture.accent !== picture.theme && <Art name={`elements/${picture.accent}`} />}
    </>
  );
}

export function FighterLine({ fighter }: { fighter: stage.Fighter }): JSX.Element {
  const { name, level, sort, picture, health, mp, notes } = fighter;
  const about = [level !== null && `Lv ${level}`, sort, ...notes].filter(Boolean);
  return (
    <div class="fighter-line">
      <Picture picture={picture} />
      <div>
        <p>
          <b>
            <Name>{name}</Name>
          </b>{" "}
          <span class="tone-note">{about.join(" · ")}</span>
        </p>
        {health && (
          <div class="readings">
            <Reading gauge={health} />
            {mp && <Reading gauge={mp} />}
          </div>
        )}
      </div>
    </div>
  );
}

function Table({ headings, rows }: { headings: string[]; rows: stage.Row[] }): JSX.Element {
  return (
    <table class="table">
      {headings.length > 0 && (
        <thead>
          <tr>
            {headings.map((heading, at) =>
              heading ? (
                <th key={at} scope="col">
                  <Prose>{heading}</Prose>
                </th>
              ) : (
                <td key={at} />
              ),
            )}
          </tr>
        </thead>
      )}
      {rows.map(({ theme, cells: [name, ...cells] }, at) => {
        // A cell with no heading is a remark, and has a line of its own.
        const columns = headings.length > 0 ? headings.length - 1 : cells.length;
        const remark = cells.slice(columns).join(" ");
        return (
          <tbody key={at}>
            <tr>
              <th scope="row" data-theme={theme}>
                <Prose>{name ?? ""}</Prose>
              </th>
              {cells.slice(0, columns).map((cell, column) => (
                <td key={column}>{cell}</td>
              ))}
            </tr>
            {remark && (
              <tr>
                <td class="table-remark" colSpan={columns + 1}>
                  {remark}
                </td>
              </tr>
            )}
          </tbody>
        );
      })}
    </table>
  );
}

export function Entry({ entry }: { entry: stage.Entry }): JSX.Element {
  switch (entry.kind) {
    case "text":
      return (
        <p class={`tone-${entry.tone}`}>
          <Prose>{entry.text}</Prose>
        </p>
      );
    case "term":
      return <Term chip={entry.chip} />;
    case "chips":
      return <Chips chips={entry.chips} />;
    case "gauges":
      return (
        <div class="readings">
          {entry.gauges.map((gauge) => (
            <Reading key={gauge.unit} gauge={gauge} />
          ))}
        </div>
      );
    case "scale":
      return <Scale scale={entry.scale} />;
    case "tally":
      return <Tally tally={entry.tally} />;
    case "fighter":
      return <FighterLine fighter={entry.fighter} />;
    case "table":
      return <Table headings={entry.headings} rows={entry.rows} />;
    case "versus":
      return <Versus rivals={entry.rivals} />;
    case "paste":
      return <p class="paste">{entry.text}</p>;
  }
}

export function Entries({ entries }: { entries: stage.Entry[] }): JSX.Element | null {
  if (entries.length === 0) return null;
  return (
    <div class="entries">
      {entries.map((entry, at) => (
        <Entry key={at} entry={entry} />
      ))}
    </div>
  );
}

export function Sections({ sections }: { sections: stage.Section[] }): JSX.Element | null {
  if (sections.length === 0) return null;
  return (
    <div class="sections">
      {sections.map(({ title, entries }) => (
        <section key={title}>
          <h3>{title}</h3>
          <Entries entries={entries} />
        </section>
      ))}
    </div>
  );
}
