; Each row and column of coloured tiles can be turned like a ring. Every row is to have its own colour.
(define (domain torus)
  (:requirements :adl)
  (:types turn cell colour)
  (:predicates (sends ?turn - turn ?from ?to - cell) (shows ?cell - cell ?colour - colour))
  (:action rotate
    :parameters (?turn - turn)
    :effect (forall (?from ?to - cell ?colour - colour)
              (and (when (and (sends ?turn ?from ?to) (shows ?from ?colour)) (shows ?to ?colour))
                   (when (and (sends ?turn ?from ?to) (not (shows ?from ?colour))) (not (shows ?to ?colour)))))))
