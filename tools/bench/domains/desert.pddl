; A scout carries four flasks, drinks one on each leg, and must come home. Far ruins need caches laid by earlier trips,
; and there are only so many trips.
(define (domain desert)
  (:requirements :strips :typing)
  (:types place count trip)
  (:constants camp - place n0 n1 n2 n3 n4 - count)
  (:predicates (at ?place - place) (trail ?from ?to - place) (carried ?count - count) (cached ?place - place ?count - count)
               (above ?less ?more - count) (due ?trip - trip) (after ?trip ?next - trip) (resting) (mapped ?place - place))
  (:action set-out
    :parameters (?trip ?next - trip)
    :precondition (and (resting) (due ?trip) (after ?trip ?next))
    :effect (and (at camp) (carried n4) (due ?next) (not (due ?trip)) (not (resting))))
  (:action rest
    :parameters (?left - count)
    :precondition (and (at camp) (carried ?left))
    :effect (and (resting) (not (at camp)) (not (carried ?left))))
  (:action march
    :parameters (?from ?to - place ?less ?more - count)
    :precondition (and (at ?from) (trail ?from ?to) (carried ?more) (above ?less ?more))
    :effect (and (at ?to) (carried ?less) (not (at ?from)) (not (carried ?more))))
  (:action map
    :parameters (?place - place ?less ?more - count)
    :precondition (and (at ?place) (carried ?more) (above ?less ?more))
    :effect (and (mapped ?place) (carried ?less) (not (carried ?more))))
  (:action bury
    :parameters (?place - place ?less ?more ?few ?many - count)
    :precondition (and (at ?place) (carried ?more) (above ?less ?more) (cached ?place ?few) (above ?few ?many))
    :effect (and (carried ?less) (cached ?place ?many) (not (carried ?more)) (not (cached ?place ?few))))
  (:action dig
    :parameters (?place - place ?less ?more ?few ?many - count)
    :precondition (and (at ?place) (carried ?less) (above ?less ?more) (cached ?place ?many) (above ?few ?many))
    :effect (and (carried ?more) (cached ?place ?few) (not (carried ?less)) (not (cached ?place ?many)))))
