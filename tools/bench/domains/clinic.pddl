; A vet holds one clinic a day, at one market, and sees every herd that is there. All herds must be seen.
(define (domain clinic)
  (:requirements :adl)
  (:types day market herd)
  (:predicates (free ?day - day) (visits ?herd - herd ?day - day ?market - market) (seen ?herd - herd))
  (:action hold
    :parameters (?day - day ?market - market)
    :precondition (free ?day)
    :effect (and (not (free ?day)) (forall (?herd - herd) (when (visits ?herd ?day ?market) (seen ?herd))))))
