; The rules of a quest. Its map is dragon.pddl.
(define (domain quest)
  (:requirements :adl)
  (:types place thing - object
    knight trader chest monster item - thing)
  (:constants gold key sword shield - item)
  (:predicates
    (road ?a ?b - place)
    (at ?t - thing ?p - place)
    (has ?t - thing ?i - item)
    (fears ?m - monster ?i - item)
    (slain ?m - monster))

  (:action walk
    :parameters (?k - knight ?a ?b - place)
    :precondition (and (at ?k ?a)
      (or (road ?a ?b) (road ?b ?a)))
    :effect (and (at ?k ?b) (not (at ?k ?a))))

  ; A monster guards whatever lies beside it.
  (:action take
    :parameters (?k - knight ?i - item
                 ?p - place)
    :precondition (and (at ?k ?p) (at ?i ?p)
      (not (exists (?m - monster) (at ?m ?p))))
    :effect (and (has ?k ?i) (not (at ?i ?p))))

  (:action scare
    :parameters (?k - knight ?m - monster
                 ?i - item ?p - place)
    :precondition (and (at ?k ?p) (at ?m ?p)
      (has ?k ?i) (fears ?m ?i))
    :effect
      (and (not (at ?m ?p)) (not (has ?k ?i))))

  ; Gold can be spent only once.
  (:action buy
    :parameters (?k - knight ?i - item
                 ?t - trader ?p - place)
    :precondition (and (at ?k ?p) (at ?t ?p)
      (has ?k gold) (has ?t ?i))
    :effect (and (has ?k ?i) (not (has ?t ?i))
      (not (has ?k gold))))

  (:action unlock
    :parameters (?k - knight ?c - chest
                 ?i - item ?p - place)
    :precondition (and (at ?k ?p) (at ?c ?p)
      (has ?k key) (has ?c ?i))
    :effect (and (has ?k ?i) (not (has ?c ?i))
      (not (has ?k key))))

  (:action slay
    :parameters (?k - knight ?m - monster
                 ?p - place)
    :precondition (and (at ?k ?p) (at ?m ?p)
      (has ?k sword) (has ?k shield))
    :effect (and (slain ?m) (not (at ?m ?p)))))
