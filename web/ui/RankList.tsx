import {
  closestCenter,
  DndContext,
  KeyboardSensor,
  PointerSensor,
  useSensor,
  useSensors,
  type Announcements,
  type UniqueIdentifier,
} from '@dnd-kit/core';
import {
  arrayMove,
  SortableContext,
  sortableKeyboardCoordinates,
  useSortable,
  verticalListSortingStrategy,
} from '@dnd-kit/sortable';
import { clsx } from 'clsx';
import { GripVertical } from 'lucide-react';
import type { ReactNode } from 'react';
import { Options } from './fields.tsx';
import { useLessMotion } from './use-media.ts';

export interface Ranked {
  id: string;
  name: string;
  number: number;
  content: ReactNode;
}

interface RowProps {
  item: Ranked;
  noun: string;
  numbers: number[];
  tall: boolean | undefined;
  onNumber: (position: number) => void;
}

function Row({ item, noun, numbers, tall, onNumber }: RowProps) {
  const {
    attributes,
    listeners,
    setNodeRef,
    setActivatorNodeRef,
    transform,
    transition,
    isDragging,
  } = useSortable({ id: item.id });
  return (
    <li
      ref={setNodeRef}
      style={{ transform: transform ? `translateY(${transform.y}px)` : undefined, transition }}
      className={clsx(
        'flex items-center gap-2 rounded-xl border bg-surface p-1.5',
        isDragging && 'relative z-10 border-accent shadow-lg',
      )}
    >
      <div className="min-w-0 flex-1 pl-1">{item.content}</div>
      <div className={clsx('flex shrink-0 items-center', tall && 'max-sm:flex-col')}>
        <select
          aria-label={`${noun} for ${item.name}`}
          value={item.number}
          onChange={({ target }) => onNumber(target.selectedIndex)}
          className="size-11 cursor-pointer appearance-none rounded-full bg-orange-wash text-center font-bold text-orange"
        >
          <Options of={numbers} />
        </select>
        <button
          ref={setActivatorNodeRef}
          type="button"
          aria-label={`Move ${item.name}`}
          className="grid size-11 cursor-grab! touch-none place-items-center rounded-lg text-lg text-muted"
          {...attributes}
          {...listeners}
        >
          <GripVertical />
        </button>
      </div>
    </li>
  );
}

interface RankListProps {
  label: string;
  /** The noun says what the numbers are called. */
  noun: string;
  /** The highest number comes first. */
  items: Ranked[];
  /** A tall row is high enough to stack its two controls on a phone. */
  tall?: boolean;
  onReorder: (ids: string[]) => void;
}

/** A row moves by its handle, with a pointer or Space and the arrows, or by choosing its number. */
export function RankList({ label, noun, items, tall, onReorder }: RankListProps) {
  const scrollBehavior = useLessMotion() ? 'auto' : 'smooth';
  const sensors = useSensors(
    useSensor(PointerSensor),
    useSensor(KeyboardSensor, { coordinateGetter: sortableKeyboardCoordinates, scrollBehavior }),
  );
  const ids = items.map(({ id }) => id);
  const positionOf = (id: UniqueIdentifier) => ids.indexOf(String(id));
  const move = (from: number, to: number) => from !== to && onReorder(arrayMove(ids, from, to));

  type Dragged = { id: UniqueIdentifier };
  const where = (moved: Dragged, over: Dragged | null) =>
    `${items[positionOf(moved.id)]?.name} at ${items[positionOf((over ?? moved).id)]?.number}`;
  const announcements: Announcements = {
    onDragStart: ({ active }) => `Picked up ${where(active, null)}.`,
    onDragOver: ({ active, over }) => `${where(active, over)}.`,
    onDragEnd: ({ active, over }) => `Dropped ${where(active, over)}.`,
    onDragCancel: ({ active }) => `Left ${where(active, null)}.`,
  };

  return (
    <DndContext
      sensors={sensors}
      collisionDetection={closestCenter}
      accessibility={{ announcements }}
      onDragEnd={({ active, over }) => over && move(positionOf(active.id), positionOf(over.id))}
    >
      <SortableContext items={ids} strategy={verticalListSortingStrategy}>
        <ol aria-label={label} className="space-y-1.5">
          {items.map((item, position) => (
            <Row
              key={item.id}
              item={item}
              noun={noun}
              tall={tall}
              numbers={items.map(({ number }) => number)}
              onNumber={(to) => move(position, to)}
            />
          ))}
        </ol>
      </SortableContext>
    </DndContext>
  );
}
