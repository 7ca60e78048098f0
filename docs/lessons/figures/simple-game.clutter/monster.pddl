(define (problem monster-in-the-house)
  (:domain game)
  (:objects
    store street house - place
    mia - character
    monster - enemy
    sword - weapon
    apple boot candle drum egg fork - item)
  (:init
    (at mia street)
    (at sword store)
    (at monster house)
    (at apple street) (at boot street)
    (at candle street) (at drum street)
    (at egg street) (at fork street)

    ; Each fact leads one way. Without the
    ; first, Mia could never leave the store.
    (next-to store street)
    (next-to street store)
    (next-to house street)
    (next-to street house))
  (:goal (defeated monster)))
