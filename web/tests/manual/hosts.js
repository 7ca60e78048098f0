// The files that the manual's fragments and messages come from, where no bundled example has them.

export const BOAT = `
(define (domain boat)
  (:requirements :negative-preconditions)
  (:constants home town)
  (:predicates (at ?p) (shut ?p) (key ?p))
  (:action go
    :parameters (?from ?to)
    :precondition (and (at ?from) (not (shut ?to)))
    :effect (and (at ?to) (not (at ?from))))
  (:action unlock :parameters (?p) :precondition (key ?p) :effect (not (shut ?p))))`;

export const HARBOUR = `
(define (domain harbour)
  (:constants ada north dock)
  (:predicates (storm) (moored ?boat ?at))
  (:action sail
    :parameters (?boat ?from ?to)
    :precondition (moored ?boat ?from)
    :effect (and (moored ?boat ?to) (not (moored ?boat ?from)))))`;

export const TEA = `
(define (domain tea)
  (:requirements :hierarchy :method-preconditions)
  (:predicates (clean ?c))
  (:task serve :parameters (?c))
  (:task show :parameters (?c))
  (:method fresh :parameters (?c) :task (serve ?c) :ordered-subtasks (and (wash ?c) (pour ?c)))
  (:method shining :parameters (?c) :task (show ?c) :precondition (clean ?c) :ordered-subtasks ())
  (:action wash :parameters (?c) :effect (clean ?c))
  (:action pour :parameters (?c) :precondition (clean ?c) :effect (not (clean ?c))))`;

export const teatime = (tasks) =>
  `(define (problem five) (:domain tea) (:objects mug) (:htn :ordered-subtasks (and ${tasks})) (:init))`;

export const evening = (tasks) => `
(define (domain evening)
  (:requirements :hierarchy :typing :method-preconditions :negative-preconditions :numeric-fluents :utility)
  (:types venue)
  (:predicates (open ?v - venue) (paid ?v - venue))
  (:functions (money) (price ?v - venue) (enough-time ?v - venue) (traffic ?v - venue) (preference ?v - venue))
  ${tasks}
  (:action visit :parameters (?v - venue)))`;

export const LAMPS = `(define (domain lamps)
  (:predicates (on ?l))
  (:action light :parameters (?l) :effect (on ?l))
  (:action dim :parameters (?l) :precondition (onn ?l) :effect (not (on ?l))))`;
