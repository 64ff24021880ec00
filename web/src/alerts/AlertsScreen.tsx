import { Bell } from "lucide-preact";
import { answer, api } from "../api/client.ts";
import { useAnswer } from "../api/useAnswer.ts";
import { amend, place } from "../shell/place.ts";
import { Blank } from "../ui/Blank.tsx";
import { NamedList } from "../ui/NamedList.tsx";
import { Fault } from "../ui/Notices.tsx";
import { AlertView } from "./AlertView.tsx";

export function AlertsScreen() {
  const { data: alerts, error, reload } = useAnswer("alerts", () => answer(api.GET("/v1/alerts")));
  const chosen = alerts?.find(({ name }) => name === place.value.alert) ?? alerts?.[0];
  if (!alerts) return <Fault error={error} />;
  if (!chosen) {
    return (
      <Blank icon={Bell} title="No alerts yet">
        <p>
          An alert lists what each ingestion adds to a search. <a href="#/search">Search</a> or{" "}
          <a href="#/novelty">chart a claim</a>, then choose “Alert”.
        </p>
      </Blank>
    );
  }
  const items = alerts.map(({ name, query }) => ({ name, note: query ? "query" : "claim" }));
  return (
    <div class="panes listing">
      <NamedList title="Alerts" items={items} chosen={chosen.name} onChoose={(alert) => amend({ alert })} />
      <AlertView key={chosen.name} alert={chosen} onDeleted={reload} />
    </div>
  );
}
