; Each chapter is printed once, when every book that has it lies open on a bench. Benches cost money.
(define (domain bindery)
  (:requirements :adl :action-costs)
  (:types book chapter count)
  (:predicates (has ?book - book ?chapter - chapter) (waiting ?book - book) (open ?book - book) (bound ?book - book)
               (printed ?chapter - chapter) (spare ?count - count) (above ?less ?more - count))
  (:functions (total-cost) - number)
  (:action hire-bench
    :parameters (?less ?more - count)
    :precondition (and (spare ?less) (above ?less ?more))
    :effect (and (spare ?more) (not (spare ?less)) (increase (total-cost) 1)))
  (:action lay-out
    :parameters (?book - book ?less ?more - count)
    :precondition (and (waiting ?book) (spare ?more) (above ?less ?more))
    :effect (and (open ?book) (spare ?less) (not (waiting ?book)) (not (spare ?more))))
  (:action print
    :parameters (?chapter - chapter)
    :precondition (and (not (printed ?chapter)) (forall (?book - book) (imply (has ?book ?chapter) (open ?book))))
    :effect (printed ?chapter))
  (:action bind
    :parameters (?book - book ?less ?more - count)
    :precondition (and (open ?book) (spare ?less) (above ?less ?more)
                       (forall (?chapter - chapter) (imply (has ?book ?chapter) (printed ?chapter))))
    :effect (and (bound ?book) (spare ?more) (not (open ?book)) (not (spare ?less)))))
