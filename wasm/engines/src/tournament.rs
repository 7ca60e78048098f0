//! Tournaments. Designs and games cross as JSON, which is quicker for thousands of them, and whose readers and
//! writers the module has anyway.

use planarium::internal::{Delivery, Game, Outlook, Preset, Tournament, entries_of_scenario};
use planarium::{Diagnostic, Scenario, Source};
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

use crate::files::Answer;
use crate::{from_js, refusal, to_js};

#[wasm_bindgen(typescript_custom_section)]
const IMPORTS: &str = r#"
import type { ArenaDelivery } from "../ArenaDelivery";
import type { ArenaEntry } from "../ArenaEntry";
import type { ArenaFault } from "../ArenaFault";
import type { ArenaGame } from "../ArenaGame";
import type { ArenaOutlook } from "../ArenaOutlook";
import type { ArenaPreset } from "../ArenaPreset";
import type { ArenaReport } from "../ArenaReport";
"#;

fn read<T: DeserializeOwned>(json: &str) -> Result<T, JsValue> {
    serde_json::from_str(json)
        .map_err(|error| refusal(Diagnostic::in_call("this is not a tournament", error.to_string())))
}

fn written(value: &impl Serialize) -> Answer {
    js_sys::JSON::parse(&serde_json::to_string(value).unwrap_throw())
}

#[wasm_bindgen(js_name = listPresets, unchecked_return_type = "ArenaPreset[]")]
pub fn list_presets() -> Answer {
    written(&Preset::all())
}

#[wasm_bindgen(js_name = listEntries, unchecked_return_type = "ArenaEntry[]")]
pub fn list_entries(#[wasm_bindgen(unchecked_param_type = "Scenario")] scenario: JsValue) -> Answer {
    written(&entries_of_scenario(&from_js::<Scenario>(scenario)?))
}

#[wasm_bindgen(unchecked_return_type = "ArenaDelivery")]
pub fn deliver(#[wasm_bindgen(unchecked_param_type = "Source[]")] files: JsValue, open: &str) -> Answer {
    written(&Delivery::of(from_js::<Vec<Source>>(files)?, &read(open)?))
}

#[wasm_bindgen]
pub struct Venue {
    outlook: Outlook,
    tournament: Option<Tournament>,
}

#[wasm_bindgen]
impl Venue {
    #[wasm_bindgen(constructor)]
    pub fn new(design: &str) -> Result<Self, JsValue> {
        let (outlook, tournament) = Outlook::of(read(design)?);
        Ok(Self { outlook, tournament })
    }

    #[wasm_bindgen(unchecked_return_type = "ArenaOutlook")]
    pub fn outlook(&self) -> Answer {
        written(&self.outlook)
    }

    #[wasm_bindgen(js_name = faultsOf, unchecked_return_type = "ArenaFault[]")]
    pub fn faults_of(&self, entry: &str) -> Answer {
        written(&self.tournament()?.faults_of(&read(entry)?))
    }

    /// It does not return until the game is over, so it belongs in a worker that can be thrown away.
    #[wasm_bindgen(unchecked_return_type = "ArenaGame")]
    pub fn play(&self, index: u32) -> Answer {
        written(&self.tournament()?.play(index))
    }

    #[wasm_bindgen(unchecked_return_type = "Scenario")]
    pub fn scenario(&self, index: u32) -> Answer {
        Ok(to_js(&self.tournament()?.scenario(index)))
    }

    #[wasm_bindgen(unchecked_return_type = "Source[]")]
    pub fn files(&self) -> Answer {
        Ok(to_js(&self.tournament()?.design().files()))
    }

    #[wasm_bindgen(unchecked_return_type = "ArenaReport")]
    pub fn report(&self, games: &str) -> Answer {
        written(&self.tournament()?.report(&read::<Vec<Game>>(games)?))
    }

    /// What the command prints with `--json`, or with `--csv` and that table.
    pub fn print(
        &self,
        games: &str,
        #[wasm_bindgen(unchecked_param_type = r#""json" | "standings" | "pairs" | "games""#)] form: &str,
    ) -> Result<String, JsValue> {
        let results = self.tournament()?.results(read(games)?);
        Ok(match form {
            "standings" => results.standings_csv(),
            "pairs" => results.pairs_csv(),
            "games" => results.games_csv(),
            _ => serde_json::to_string(&results).unwrap_throw() + "\n",
        })
    }

    fn tournament(&self) -> Result<&Tournament, JsValue> {
        let diagnostics =
            || self.outlook.faults.iter().map(|fault| fault.diagnostic.clone()).collect::<Vec<_>>();
        self.tournament.as_ref().ok_or_else(|| to_js(&diagnostics()))
    }
}
