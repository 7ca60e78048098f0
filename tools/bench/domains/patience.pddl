; Cards go home in order of rank. Meanwhile one may wait in a cell, or lie on an empty column or a card that it fits.
(define (domain patience)
  (:requirements :strips :typing)
  (:types card cell)
  (:predicates (on ?card ?below - card) (top ?card - card) (fits ?card ?below - card) (follows ?card ?lower - card)
               (home ?card - card) (vacant ?cell - cell) (waits ?card - card ?cell - cell))
  (:action shift
    :parameters (?card ?from ?to - card)
    :precondition (and (top ?card) (on ?card ?from) (top ?to) (fits ?card ?to))
    :effect (and (on ?card ?to) (top ?from) (not (on ?card ?from)) (not (top ?to))))
  (:action park
    :parameters (?card ?from - card ?cell - cell)
    :precondition (and (top ?card) (on ?card ?from) (vacant ?cell))
    :effect (and (waits ?card ?cell) (top ?from) (not (on ?card ?from)) (not (top ?card)) (not (vacant ?cell))))
  (:action unpark
    :parameters (?card ?to - card ?cell - cell)
    :precondition (and (waits ?card ?cell) (top ?to) (fits ?card ?to))
    :effect (and (on ?card ?to) (top ?card) (vacant ?cell) (not (waits ?card ?cell)) (not (top ?to))))
  (:action home-from-column
    :parameters (?card ?from ?lower - card)
    :precondition (and (top ?card) (on ?card ?from) (follows ?card ?lower) (home ?lower))
    :effect (and (home ?card) (top ?from) (not (on ?card ?from)) (not (top ?card)) (not (home ?lower))))
  (:action home-from-cell
    :parameters (?card ?lower - card ?cell - cell)
    :precondition (and (waits ?card ?cell) (follows ?card ?lower) (home ?lower))
    :effect (and (home ?card) (vacant ?cell) (not (waits ?card ?cell)) (not (home ?lower)))))
