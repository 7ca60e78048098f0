(define (problem adrift)
  (:domain elsewhere)
  (:objects raft - vessel)
  (:htn :subtasks (and (a (drift raft)) (b (land shore))) :ordering (< a c)) ;! error @c) | no subtask
  (:init (afloat raft) (= (depth sea) 9) (afloat ?r)) ;! error @?r | not declared
  (:goal (and (not) (forall (?v - vessel) (afloat ?v)) (= depth 3))) ;! error @not | takes 1 part
  (:metric minimize (total-cost)))

(define (goals castaway)
  (:domain elsewhere)
  (:goal land :when (sighted shore) :perform (row raft))
  (:goal dream :priority 1.5 :achieve (home))) ;! error @1.5 | whole number
