; Bowls are filled in the kitchen and wheeled to the guests. Mild food is scarce, and some guests can eat nothing else.
(define (domain canteen)
  (:requirements :strips :typing)
  (:types guest grain sauce - thing bowl trolley room)
  (:constants kitchen - room)
  (:predicates (stocked ?food - thing) (mild ?food - thing) (clean ?bowl - bowl) (filled ?bowl - bowl)
               (gentle ?bowl - bowl) (carries ?trolley - trolley ?bowl - bowl) (stands ?trolley - trolley ?room - room)
               (sits ?guest - guest ?room - room) (hardy ?guest - guest) (fed ?guest - guest))
  (:action fill
    :parameters (?bowl - bowl ?grain - grain ?sauce - sauce)
    :precondition (and (clean ?bowl) (stocked ?grain) (stocked ?sauce))
    :effect (and (filled ?bowl) (not (clean ?bowl)) (not (stocked ?grain)) (not (stocked ?sauce))))
  (:action fill-mild
    :parameters (?bowl - bowl ?grain - grain ?sauce - sauce)
    :precondition (and (clean ?bowl) (stocked ?grain) (stocked ?sauce) (mild ?grain) (mild ?sauce))
    :effect (and (filled ?bowl) (gentle ?bowl) (not (clean ?bowl)) (not (stocked ?grain)) (not (stocked ?sauce))))
  (:action load
    :parameters (?bowl - bowl ?trolley - trolley)
    :precondition (and (filled ?bowl) (stands ?trolley kitchen))
    :effect (and (carries ?trolley ?bowl) (not (filled ?bowl))))
  (:action wheel
    :parameters (?trolley - trolley ?from ?to - room)
    :precondition (stands ?trolley ?from)
    :effect (and (not (stands ?trolley ?from)) (stands ?trolley ?to)))
  (:action serve
    :parameters (?guest - guest ?bowl - bowl ?trolley - trolley ?room - room)
    :precondition (and (hardy ?guest) (sits ?guest ?room) (stands ?trolley ?room) (carries ?trolley ?bowl))
    :effect (and (fed ?guest) (not (carries ?trolley ?bowl))))
  (:action serve-mild
    :parameters (?guest - guest ?bowl - bowl ?trolley - trolley ?room - room)
    :precondition (and (gentle ?bowl) (sits ?guest ?room) (stands ?trolley ?room) (carries ?trolley ?bowl))
    :effect (and (fed ?guest) (not (carries ?trolley ?bowl)))))
