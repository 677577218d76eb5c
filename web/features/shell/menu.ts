export const MENU_PANEL = 'z-40 animate-rise rounded-2xl border bg-surface shadow-xl outline-none';

export const MENU_ITEM =
  'flex min-h-11 w-full cursor-pointer items-center gap-2.5 rounded-xl px-3 font-medium hover:bg-raised data-highlighted:bg-raised';
