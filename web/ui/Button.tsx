import { createLink } from '@tanstack/react-router';
import { clsx } from 'clsx';
import { LoaderCircle, type LucideIcon } from 'lucide-react';
import type { ComponentProps } from 'react';

const VARIANTS = {
  primary: 'bg-accent text-on-accent hover:brightness-105 off:bg-raised off:text-ink',
  secondary: 'border border-line bg-raised hover:border-edge',
  quiet: 'text-muted hover:bg-raised hover:text-ink',
  danger: 'border border-red/30 bg-red-wash text-red hover:border-red',
};

const SIZES = {
  small: 'min-h-9 px-3 text-sm',
  medium: 'min-h-11 px-4',
  icon: 'size-11 shrink-0 text-lg',
};

export interface ButtonLook {
  variant?: keyof typeof VARIANTS;
  size?: keyof typeof SIZES;
  className?: string | undefined;
}

export const buttonClass = ({
  variant = 'secondary',
  size = 'medium',
  className,
}: ButtonLook = {}) =>
  clsx(
    'inline-flex items-center justify-center gap-2 rounded-xl text-center font-semibold wrap-normal transition',
    'data-busy:opacity-70 off:opacity-50',
    VARIANTS[variant],
    SIZES[size],
    className,
  );

interface ButtonProps extends ButtonLook, ComponentProps<'button'> {
  /** While this is set, it replaces the label and the button is disabled. */
  busy?: string | false;
}

export function Button({
  variant,
  size,
  className,
  busy,
  disabled,
  children,
  ...props
}: ButtonProps) {
  const inactive = Boolean(busy || disabled);
  return (
    <button
      type="button"
      className={buttonClass({ variant, size, className })}
      // The real `disabled` attribute would drop the focus of whoever has just pressed it.
      aria-disabled={inactive || undefined}
      data-busy={busy ? '' : undefined}
      {...props}
      {...(inactive && { onClick: (event) => event.preventDefault() })}
    >
      {busy && <LoaderCircle className="animate-spin" />}
      {busy || children}
    </button>
  );
}

type IconButtonProps = ButtonProps & { icon: LucideIcon; label: string };

export const IconButton = ({ icon: Icon, label, ...button }: IconButtonProps) => (
  <Button variant="quiet" size="icon" aria-label={label} {...button}>
    <Icon />
  </Button>
);

export const ButtonLink = createLink(
  ({ variant, size, className, children, ...link }: ButtonLook & ComponentProps<'a'>) => (
    <a className={buttonClass({ variant, size, className })} {...link}>
      {children}
    </a>
  ),
);

/** This is one of several ready-made settings, and shows whether it is the one in force. */
export const PresetButton = ({ chosen, ...button }: ButtonProps & { chosen: boolean }) => (
  <Button
    size="small"
    className="flex-auto px-2! aria-pressed:border-accent aria-pressed:bg-orange-wash aria-pressed:text-orange"
    aria-pressed={chosen}
    {...button}
  />
);
