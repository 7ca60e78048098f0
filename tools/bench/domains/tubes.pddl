; Tubes between offices always hold two capsules. Pushing one in at an end drops one out at the other.
(define (domain tubes)
  (:requirements :strips :typing)
  (:types capsule office end)
  (:predicates (lies ?capsule - capsule ?office - office) (plugs ?capsule - capsule ?end - end)
               (tube ?near ?far - end ?from ?to - office))
  (:action push
    :parameters (?in ?middle ?out - capsule ?near ?far - end ?from ?to - office)
    :precondition (and (tube ?near ?far ?from ?to) (lies ?in ?from) (plugs ?middle ?near) (plugs ?out ?far))
    :effect (and (not (lies ?in ?from)) (not (plugs ?middle ?near)) (not (plugs ?out ?far))
                 (plugs ?in ?near) (plugs ?middle ?far) (lies ?out ?to))))
