import type { ComponentChildren } from "preact";

export function Table({ name, columns, children }: { name: string; columns: string[]; children: ComponentChildren }) {
  return (
    <div class="card">
      <table aria-label={name}>
        <thead>
          <tr>
            {columns.map((column) => (
              <th key={column} scope="col">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>{children}</tbody>
      </table>
    </div>
  );
}
