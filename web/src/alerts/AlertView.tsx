import { Inbox } from "lucide-preact";
import { useState } from "preact/hooks";
import { answer, api } from "../api/client.ts";
import type { Addition, Alert } from "../api/schema.d.ts";
import { useAnswer } from "../api/useAnswer.ts";
import { ReaderLink } from "../reader/ReaderLink.tsx";
import { Blank } from "../ui/Blank.tsx";
import { DeleteButton } from "../ui/DeleteButton.tsx";
import { count, counted, moment } from "../ui/format.ts";
import { Fault, Warnings } from "../ui/Notices.tsx";
import { Table } from "../ui/Table.tsx";

function AdditionView({ alert, addition }: { alert: Alert; addition: Addition }) {
  const [wanted, setWanted] = useState<{ name: string; number: number }>();
  const whole = useAnswer(wanted, (path) =>
    answer(api.GET("/v1/alerts/{name}/additions/{number}", { params: { path } })),
  );
  const { number, total, noticed, hits, warnings } = whole.data ?? addition;
  const heading = `${counted(total, "new document")}, ${moment(noticed)}`;
  return (
    <>
      <h3>{heading}</h3>
      <Warnings warnings={warnings} />
      <Table
        name={heading}
        columns={["Number", "Title", "Published", ...(alert.novelty ? ["Elements disclosed"] : [])]}
      >
        {hits.map(({ id, title, published, disclosed }) => (
          <tr key={id}>
            <td class="figure">{id}</td>
            <td>
              <ReaderLink to={{ id }}>{title || id}</ReaderLink>
            </td>
            <td class="figure">{published}</td>
            {alert.novelty && <td class="figure">{disclosed}</td>}
          </tr>
        ))}
      </Table>
      <Fault error={whole.error} />
      {hits.length < total && (
        <button type="button" onClick={() => setWanted({ name: alert.name, number })}>
          Show all {count(total)}
        </button>
      )}
    </>
  );
}

export function AlertView({ alert, onDeleted }: { alert: Alert; onDeleted: () => void }) {
  const { name, query, novelty, created } = alert;
  const options = { params: { path: { name } } };
  const news = useAnswer(name, () => answer(api.GET("/v1/alerts/{name}", options)));
  const remove = () => answer(api.DELETE("/v1/alerts/{name}", options)).then(onDeleted);
  return (
    <div class="stack" aria-busy={news.loading}>
      <div class="row toolbar">
        <h2>{name}</h2>
        <DeleteButton name={name} loss="All that it has listed goes with it." onDelete={remove} />
      </div>
      <p class="quiet">
        Since {moment(created)}, it watches{" "}
        <code>{query?.text ?? novelty?.claim ?? novelty?.patent ?? "edited elements"}</code>
      </p>
      <Fault error={news.error} />
      {news.data?.additions.length === 0 && (
        <Blank icon={Inbox} title="Nothing new yet">
          <p>What the next ingestion adds will be listed here.</p>
        </Blank>
      )}
      {news.data?.additions.toReversed().map((addition) => (
        <AdditionView key={addition.number} alert={alert} addition={addition} />
      ))}
    </div>
  );
}
