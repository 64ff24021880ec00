import { CircleAlert, Info } from "lucide-preact";

export function Fault({ error }: { error?: Error }) {
  if (!error) return null;
  return (
    <p class="notice fault" role="alert">
      <CircleAlert />
      {error.message}
    </p>
  );
}

export function Warnings({ warnings }: { warnings: string[] }) {
  return (
    <>
      {warnings.map((warning) => (
        <p key={warning} class="notice">
          <Info />
          {warning}
        </p>
      ))}
    </>
  );
}
