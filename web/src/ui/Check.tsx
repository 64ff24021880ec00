interface Props {
  label: string;
  checked?: boolean;
  onChange: (checked: boolean) => void;
  tip?: string;
}

export function Check({ label, checked = false, onChange, tip }: Props) {
  return (
    <label class="check" title={tip}>
      <input type="checkbox" checked={checked} onChange={(event) => onChange(event.currentTarget.checked)} />
      {label}
    </label>
  );
}
