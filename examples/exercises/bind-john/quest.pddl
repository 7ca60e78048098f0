(define (domain quest)
  (:requirements :strips :typing)
  (:types place thing - object
          knight monster item - thing)
  (:predicates
    (road ?a ?b - place)
    (at ?t - thing ?p - place)
    (has ?k - knight ?i - item)
    (slain ?m - monster))

  (:action walk
    :parameters (?k - knight ?from ?to - place)
    :precondition (and (at ?k ?from)
                       (road ?from ?to))
    :effect (and (at ?k ?to) (not (at ?k ?from))))

  (:action take
    :parameters (?k - knight ?i - item ?p - place)
    :precondition (and (at ?k ?p) (at ?i ?p))
    :effect (and (has ?k ?i) (not (at ?i ?p))))

  (:action slay
    :parameters (?k - knight ?m - monster
                 ?i - item ?p - place)
    :precondition (and (at ?k ?p) (at ?m ?p)
                       (has ?k ?i))
    :effect (and (slain ?m) (not (at ?m ?p)))))
