interface Props {
  title: string;
  items: { name: string; note: string }[];
  chosen?: string;
  onChoose: (name: string) => void;
}

export function NamedList({ title, items, chosen, onChoose }: Props) {
  return (
    <aside class="contents" aria-label={title}>
      <h1>{title}</h1>
      {items.map(({ name, note }) => (
        <button key={name} type="button" aria-current={name === chosen} onClick={() => onChoose(name)}>
          <span>{name}</span> <small>{note}</small>
        </button>
      ))}
    </aside>
  );
}
