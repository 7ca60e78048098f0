; Vans carry parcels along roads of different lengths.
(define (domain post)
  (:requirements :strips :typing :action-costs)
  (:types town parcel van)
  (:predicates (road ?from ?to - town) (parked ?van - van ?town - town)
               (waits ?parcel - parcel ?town - town) (rides ?parcel - parcel ?van - van))
  (:functions (length ?from ?to - town) - number (total-cost) - number)
  (:action drive
    :parameters (?van - van ?from ?to - town)
    :precondition (and (parked ?van ?from) (road ?from ?to))
    :effect (and (parked ?van ?to) (not (parked ?van ?from)) (increase (total-cost) (length ?from ?to))))
  (:action collect
    :parameters (?parcel - parcel ?van - van ?town - town)
    :precondition (and (parked ?van ?town) (waits ?parcel ?town))
    :effect (and (rides ?parcel ?van) (not (waits ?parcel ?town)) (increase (total-cost) 1)))
  (:action deliver
    :parameters (?parcel - parcel ?van - van ?town - town)
    :precondition (and (parked ?van ?town) (rides ?parcel ?van))
    :effect (and (waits ?parcel ?town) (not (rides ?parcel ?van)) (increase (total-cost) 1))))
