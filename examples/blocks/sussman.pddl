; Reach either goal first, by the shortest way,
; and it has to be undone for the other.
(define (problem sussman)
  (:domain blocks)
  (:objects A B C - block)
  (:init
    (table A) (on C A) (clear C)
    (table B) (clear B)
    (hand-empty))
  (:goal (and (on A B) (on B C))))
