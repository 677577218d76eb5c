/** Text is black on a bright colour. Any other is darkened until white meets WCAG's contrast. */
export function teamColorStyle(color: string) {
  const [red = 0, green = 0, blue = 0] = [1, 3, 5].map(
    (at) => ((Number.parseInt(color.slice(at, at + 2), 16) / 255 + 0.055) / 1.055) ** 2.4,
  );
  const bright = 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.23;
  const shade = `color-mix(in srgb, ${color} 85%, black)`;
  return bright ? { background: color, color: '#000' } : { background: shade, color: '#fff' };
}
