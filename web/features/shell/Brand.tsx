export function Brand() {
  return (
    <span className="flex items-center gap-2 text-lg font-extrabold tracking-tight whitespace-nowrap">
      <img src="/icon.svg" alt="" className="size-7" />
      Stackwins
    </span>
  );
}
