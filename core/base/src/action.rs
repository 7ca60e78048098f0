/// How the action that an agent last started is going, as its world reports it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub enum ActionStatus {
    Running,
    Done,
    Failed,
}
