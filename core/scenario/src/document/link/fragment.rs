//! A link as the part of an address after `#`.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};
use planarium_base::limits::LINK_BYTES;
use serde_json::json;

use super::data::{self, Fault};
use super::fields::{Fields, escape, split, unescape};
use super::{Link, VERSION, check, faults};
use crate::source::{Diagnostic, Source};
use crate::{Run, Scenario};

impl Link {
    pub fn to_fragment(&self) -> Result<String, Diagnostic> {
        let mut fields = vec![format!("v={VERSION}")];
        match &self.url {
            Some(url) => fields.push(format!("url={}", escape(url))),
            None => fields.extend(pack(&self.scenario)?),
        }
        fields.extend(self.tick.map(|tick| format!("tick={tick}")));
        fields.extend(self.step.map(|step| format!("step={}", step.saturating_add(1))));
        fields.extend((self.agent > 0).then(|| format!("agent={}", self.agent)));
        fields.extend(self.view.clone());
        let fragment = fields.join("&");
        // The end of the last field must not be taken for punctuation.
        let check = check::make(&Fields::of(&format!("#{fragment}&check")), self.digest.as_deref());
        Ok(format!("{fragment}&check={check}"))
    }

    /// Takes a whole address, or the part after `#`.
    pub fn parse(address: &str) -> Result<Self, Diagnostic> {
        Self::parse_with(address, None)
    }

    /// The scenario file that an address names, which the host must fetch for [`Link::parse_with`].
    pub fn url_in(address: &str) -> Result<Option<String>, Diagnostic> {
        Address::read(address).map(|address| address.url())
    }

    pub fn parse_with(address: &str, file: Option<&[u8]>) -> Result<Self, Diagnostic> {
        let address = Address::read(address)?;
        let (tick, step, agent) =
            (address.number("tick")?, address.number("step")?, address.number("agent")?);
        let mut link = match (address.url(), file) {
            (None, _) => Self::new(address.scenario()?),
            (Some(url), None) => {
                let hint = "download that file, and open it instead";
                return Err(Diagnostic::in_call(
                    format!("this link only names the scenario file `{url}`"),
                    hint,
                ));
            }
            (Some(url), Some(bytes)) => {
                let filed = Self::from_file(&Source::from_bytes(&url, bytes))?;
                // A made link has a moment and a view of its own. One written by hand adds to the file's.
                Self { url: Some(url), ..if address.is_made { Self::new(filed.scenario) } else { filed } }
            }
        };
        if tick.is_some() && tick != link.tick {
            (link.tick, link.step, link.digest) =
                (tick.map(|tick| tick.min(Run::LAST_TICK)), None, address.digest);
        }
        link.step = step.map(|step| step.saturating_sub(1)).or(link.step);
        link.agent = agent.unwrap_or(link.agent);
        for (_, wish) in address.fields.all().iter().map(|field| split(field)).filter(|it| it.0 == "mind") {
            link.scenario.take_mind(wish)?;
            // It is meant to play differently, and is no longer what a hosted file holds.
            (link.digest, link.url) = (None, None);
        }
        link.view = match (address.fields.view(), link.view) {
            (Some(own), Some(filed)) => Fields::of(&format!("#{filed}&{own}")).view(),
            (own, filed) => own.or(filed),
        };
        Ok(link)
    }
}

/// The fields that say what the scenario is.
fn pack(scenario: &Scenario) -> Result<Vec<String>, Diagnostic> {
    let (mut fields, mut base) = (Vec::new(), Vec::new());
    // One from an example that this version lacks travels whole.
    if let Some(origin) = &scenario.origin
        && let Ok(example) = Scenario::revision(&origin.id, Some(origin.revision))
    {
        fields.push(format!("example={}", origin.id));
        fields.extend((origin.revision > 1).then(|| format!("rev={}", origin.revision)));
        base = example.files;
    }
    let data = data::fits(scenario).then(|| data::write(scenario, &base));
    if data != Some(json!({})) {
        let json = data.map(|data| data.to_string()).filter(|json| json.len() <= LINK_BYTES);
        let json = json.ok_or_else(|| faults::too_large("this scenario"))?;
        let packed = miniz_oxide::deflate::compress_to_vec(json.as_bytes(), 9);
        fields.push(format!("data={}", URL_SAFE_NO_PAD.encode(packed)));
    }
    Ok(fields)
}

/// Fields that are known to be whole.
struct Address {
    fields: Fields,
    /// By the share dialog, rather than by hand.
    is_made: bool,
    digest: Option<String>,
}

impl Address {
    fn read(text: &str) -> Result<Self, Diagnostic> {
        let fields = Fields::of(text);
        if fields.get("v").and_then(|version| version.parse::<u32>().ok()) > Some(VERSION) {
            return Err(faults::newer("this link"));
        }
        let is_made = ["v", "data", "check"].iter().any(|name| fields.get(name).is_some());
        let digest = if is_made { check::verify(&fields)? } else { None };
        Ok(Self { fields, is_made, digest })
    }

    fn url(&self) -> Option<String> {
        self.fields.get("url").filter(|url| !url.is_empty()).map(unescape)
    }

    fn number(&self, name: &str) -> Result<Option<u32>, Diagnostic> {
        match self.fields.get(name) {
            None => Ok(None),
            Some(digits) if !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit()) => {
                Ok(Some(digits.parse().unwrap_or(u32::MAX)))
            }
            Some(_) if self.is_made => Err(faults::mangled()),
            Some(_) => {
                let hint = format!("write it in digits alone, as in `{name}=1`");
                Err(Diagnostic::in_call(format!("this link's `{name}` is not a number"), hint))
            }
        }
    }

    fn scenario(&self) -> Result<Scenario, Diagnostic> {
        let (revision, data) = (self.number("rev")?, self.fields.get("data"));
        let mut scenario = match self.fields.get("example") {
            // The check holds, so whoever made it had that example.
            Some(id) if self.is_made => {
                Scenario::revision(id, revision.or(Some(1))).map_err(|_| faults::newer("this link"))?
            }
            Some(id) => Scenario::revision(id, revision)?,
            None if data.is_some() => Scenario { origin: None, files: Vec::new(), inputs: Vec::new() },
            None if self.fields.get("draft").or(self.fields.get("exercise")).is_some() => {
                let hint = "the work is still in the browser where it was done: use the link from Hand in or Share there";
                return Err(Diagnostic::in_call(
                    "this link is from the address bar, and holds no work",
                    hint,
                ));
            }
            None => {
                let hint = "it may have been cut short; one written by hand needs `example=ID` or `url=FILE`";
                return Err(Diagnostic::in_call("this link names no scenario", hint));
            }
        };
        data.map_or(Ok(()), |data| unpack(data, &mut scenario)).map_err(|fault| match fault {
            Fault::TooLarge => faults::too_large("this link"),
            Fault::Malformed(_) => faults::mangled(),
        })?;
        Ok(scenario)
    }
}

fn unpack(text: &str, scenario: &mut Scenario) -> Result<(), Fault> {
    const MALFORMED: Fault = Fault::Malformed("data");
    let packed = URL_SAFE_NO_PAD.decode(text).map_err(|_| MALFORMED)?;
    let json = decompress_to_vec_with_limit(&packed, LINK_BYTES).map_err(|error| {
        if error.status == TINFLStatus::HasMoreOutput { Fault::TooLarge } else { MALFORMED }
    })?;
    data::read(&serde_json::from_slice(&json).map_err(|_| MALFORMED)?, scenario)
}
