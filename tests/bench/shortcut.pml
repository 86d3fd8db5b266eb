/* For SPIN: `shortcut` never dies on the zig-zag tour of a WIDTH x HEIGHT board, under the default rules. HEIGHT
   is even, or both are odd. Cells are tour positions. The body is a bit array, and SPIN stores one state for
   each position. */
#define CELLS (WIDTH * HEIGHT)
#if CELLS % 2
/* The bottom left cell is the last, SPARE, and shares the position of TWIN. */
#define LAP (CELLS - 1)
#define SPARE LAP
#define TWIN (LAP - HEIGHT)
#define AT(c) (c == SPARE -> TWIN : c)
#define PREFERRED (fruit == SPARE -> SPARE : TWIN)
#else
#define LAP CELLS
#define AT(c) c
#endif
#define GAP(from, to) ((AT(to) + LAP - AT(from)) % LAP)

hidden short place[CELLS], beside[4 * CELLS];
hidden short k, side, cell, allowed, jump, next, free_cells;
bit body[CELLS];
byte head, tail, size, fruit;

inline drop_fruit() {
  /* Counts up through the free cells, and stops at any of them. */
  d_step { fruit = 0; do :: body[fruit] -> fruit++ :: else -> break od; skip }
  do
  :: break
  :: d_step {
       fruit + 1 < CELLS -> fruit++;
       do :: fruit < CELLS && body[fruit] -> fruit++ :: else -> break od;
       /* Past the last free cell, fall back to it. */
       if
       :: fruit == CELLS -> fruit--; do :: body[fruit] -> fruit-- :: else -> break od; cell = 1
       :: else -> cell = 0
       fi
     }
     if :: cell -> break :: else fi
  od
}

active proctype snake() {
  atomic {
    d_step {
      for (k : 0 .. CELLS - 1) {
        cell = k / WIDTH;
        side = k % WIDTH;
        place[k] = (side == 0 -> CELLS - 1 - cell : cell * (WIDTH - 1) + (cell % 2 == 0 -> side - 1 : WIDTH - 1 - side));
#if CELLS % 2
        if
        :: side == 0 -> place[k] = (cell == HEIGHT - 1 -> SPARE : LAP - 1 - cell)
        :: side > 0 && cell >= HEIGHT - 2 ->
           place[k] = (HEIGHT - 2) * (WIDTH - 1) + 2 * (WIDTH - 1 - side) + (cell - HEIGHT + 2 + side) % 2
        :: else
        fi
#endif
      }
      /* A side with no neighbour leads back to the cell itself, a jump of 0. */
      for (k : 0 .. CELLS - 1) {
        beside[4 * place[k]] = place[(k >= WIDTH -> k - WIDTH : k)];
        beside[4 * place[k] + 1] = place[(k + WIDTH < CELLS -> k + WIDTH : k)];
        beside[4 * place[k] + 2] = place[(k % WIDTH > 0 -> k - 1 : k)];
        beside[4 * place[k] + 3] = place[(k % WIDTH < WIDTH - 1 -> k + 1 : k)]
      }
      skip
    }
    do :: break :: head + 1 < CELLS -> head++ od;
    skip; /* a break may not land on a d_step */
    d_step { tail = head; body[head] = 1; size = 1 }
    drop_fruit()
  }
end:
  do
  :: atomic {
       d_step {
         size < CELLS;
         free_cells = CELLS - size - 1;
         allowed = GAP(head, tail) - size - 3;
         if
         :: GAP(head, fruit) < GAP(head, tail) ->
            allowed = allowed - (4 * (GAP(head, tail) - GAP(head, fruit)) > free_cells -> 11 : 1)
         :: else
         fi;
         allowed = (free_cells < CELLS / 2 -> 0 : (allowed < GAP(head, fruit) -> allowed : GAP(head, fruit)));
         jump = 1;
         next = (AT(head) + 1) % LAP;
#if CELLS % 2
         if
         :: next == TWIN -> next = (AT(fruit) == TWIN && AT(tail) == TWIN && size + 1 < CELLS -> tail : PREFERRED)
         :: else
         fi;
#endif
         for (side : 0 .. 3) {
           cell = beside[4 * head + side];
           k = GAP(head, cell);
#if CELLS % 2
           k = (AT(cell) == TWIN && cell != PREFERRED -> 0 : k);
#endif
           if :: k > jump && k <= allowed && !body[cell] -> jump = k; next = cell :: else fi
         }
         head = next;
         assert(!body[head] || (head == tail && size >= 3));
         if
         :: head == fruit -> size++; body[head] = 1
         :: else ->
            body[tail] = 0;
            body[head] = 1;
            do
            :: tail = (AT(tail) + 1) % LAP;
#if CELLS % 2
               tail = (tail == TWIN && body[SPARE] -> SPARE : tail);
#endif
               if :: body[tail] -> break :: else fi
            od
         fi;
         skip
       }
       if :: head == fruit && size < CELLS -> drop_fruit() :: else fi
     }
  od
}
