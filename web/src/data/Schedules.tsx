import { answer, api } from "../api/client.ts";
import { useAction } from "../api/useAction.ts";
import { useAnswer } from "../api/useAnswer.ts";
import { Fault } from "../ui/Notices.tsx";
import { Table } from "../ui/Table.tsx";

export function Schedules({ onQueued }: { onQueued: () => void }) {
  const { data, error } = useAnswer("sources", () => answer(api.GET("/v1/sources")));
  const action = useAction();
  const sources = Object.entries(data ?? {});
  const run = (name: string) =>
    answer(api.POST("/v1/sources/{name}/run", { params: { path: { name } } })).then(onQueued);
  return (
    <section>
      <h2>Schedules</h2>
      {error && <p class="quiet">{error.message}</p>}
      {data && sources.length === 0 && (
        <p class="quiet">
          None. To fetch new files at set times, name a folder or an address in <code>sources.toml</code> on the server.
        </p>
      )}
      {sources.length > 0 && (
        <Table name="Schedules" columns={["Name", "From", "When (cron)", "Action"]}>
          {sources.map(([name, { folder, listing, url, cron }]) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              <td>{folder ?? listing ?? url}</td>
              <td>
                <code>{cron}</code>
              </td>
              <td>
                <button type="button" class="link" disabled={action.busy} onClick={() => action.run(() => run(name))}>
                  Run now
                </button>
              </td>
            </tr>
          ))}
        </Table>
      )}
      <Fault error={action.error} />
    </section>
  );
}
