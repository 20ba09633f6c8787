//! Downloads from the Hugging Face Hub, into the cache that its own clients keep.
//!
//! `hf-hub` 0.5's client ignores the system's certificates, so it fails behind a company's proxy,
//! and 1.0's brings an async runtime and a storage client. So only its cache is used.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use hf_hub::{Cache, Repo};
use ureq::tls::{RootCerts, TlsConfig};
use ureq::{Agent, Proxy};

const CONNECT_TIMEOUT: Duration = Duration::from_secs(30);
const RESPONSE_TIMEOUT: Duration = Duration::from_secs(300);
/// How often a renamed model may lead on to another name.
const RENAMES: usize = 5;
const NOT_THE_HUB: &str = "the answer is not the hub's; a proxy or a login page may be in the way";

pub struct Hub {
    endpoint: String,
    cache: Cache,
    offline: bool,
    proxy: Option<Proxy>,
    name: String,
}

/// `name` or `owner/name`.
pub fn is_name(name: &str) -> bool {
    let is_part = |part: &str| {
        part.starts_with(|c: char| c.is_ascii_alphanumeric())
            && part.chars().all(|c| c.is_ascii_alphanumeric() || "-_.".contains(c))
    };
    name.splitn(2, '/').all(is_part)
}

impl Hub {
    /// Follows `HF_HOME`, `HF_HUB_CACHE`, `HF_HUB_OFFLINE`, `HF_ENDPOINT` and the proxy variables.
    pub fn from_env(name: &str) -> Self {
        let variable = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
        let is_true = |value: String| ["1", "on", "yes", "true"].contains(&&*value.to_lowercase());
        Self {
            endpoint: variable("HF_ENDPOINT").unwrap_or("https://huggingface.co".into()),
            cache: variable("HF_HUB_CACHE")
                .map_or_else(Cache::from_env, |path| Cache::new(path.into())),
            offline: variable("HF_HUB_OFFLINE").is_some_and(is_true),
            proxy: Proxy::try_from_env(),
            name: name.into(),
        }
    }

    /// `None` if the model has no such file. The hub's own answers are kept, so later runs need no
    /// network; those of anything in between are not.
    pub fn get(&self, file: &str) -> Result<Option<PathBuf>> {
        let cached = self.cache.model(self.name.clone());
        let folder = self.cache.path().join(Repo::model(self.name.clone()).folder_name());
        let absence = |commit: &str| folder.join(".no_exist").join(commit).join(file);
        let known = fs::read_to_string(folder.join("refs/main")).ok();
        let path = cached.get(file);
        if path.is_some() || known.as_deref().is_some_and(|commit| absence(commit).exists()) {
            return Ok(path);
        }
        if self.offline {
            ensure!(known.is_some(), "it is not in the cache, and HF_HUB_OFFLINE is set");
            return Ok(None);
        }
        let fetch = || {
            let Some((commit, url)) = self.look_up(file)? else { return anyhow::Ok(None) };
            let path = if url.is_some() {
                cached.pointer_path(&commit).join(file)
            } else {
                absence(&commit)
            };
            let folder = path.parent().unwrap_or(&path);
            fs::create_dir_all(folder)?;
            match url {
                Some(url) => self.download(&url, &path)?,
                None => drop(File::create(&path)?),
            }
            cached.create_ref(&commit)?;
            Ok(cached.get(file))
        };
        fetch().with_context(|| format!("cannot download {file}"))
    }

    /// The model's commit, and the file's address if it has the file. `None` for a bare 404.
    fn look_up(&self, file: &str) -> Result<Option<(String, Option<String>)>> {
        let mut url =
            format!("{}/{}/resolve/main/{file}", self.endpoint.trim_end_matches('/'), self.name);
        for _ in 0..=RENAMES {
            let request =
                self.agent().head(&url).config().max_redirects(0).http_status_as_error(false);
            let response = request.build().call()?;
            let header = |name| response.headers().get(name).and_then(|value| value.to_str().ok());
            let is_hash =
                |text: &&str| text.len() == 40 && text.bytes().all(|byte| byte.is_ascii_hexdigit());
            let commit = header("x-repo-commit").filter(is_hash).map(str::to_owned);
            match (response.status().as_u16(), commit, header("location")) {
                (404, commit, _) => return Ok(commit.map(|commit| (commit, None))),
                (status @ 400.., ..) => return Err(ureq::Error::StatusCode(status).into()),
                (_, Some(commit), _) => return Ok(Some((commit, Some(url)))),
                (300.., None, Some(path)) if path.starts_with('/') => {
                    let origin: Vec<_> = url.splitn(4, '/').take(3).collect();
                    url = origin.join("/") + path;
                }
                (300.., None, Some(moved)) if moved.ends_with(&format!("/resolve/main/{file}")) => {
                    url = moved.into()
                }
                _ => break,
            }
        }
        anyhow::bail!(NOT_THE_HUB)
    }

    fn download(&self, url: &str, path: &Path) -> Result<()> {
        // Large files come from other hosts, which a proxy may block though it lets the hub through.
        let body = self.agent().get(url).call()?.into_body();
        ensure!(body.mime_type() != Some("text/html"), NOT_THE_HUB);
        log::info!("downloading {}", path.display());
        let mut contents = Vec::new();
        body.into_reader().read_to_end(&mut contents)?;
        Ok(tingdong_bundle::write_whole(path, &contents)?)
    }

    fn agent(&self) -> Agent {
        let config = Agent::config_builder()
            .proxy(self.proxy.clone())
            .tls_config(TlsConfig::builder().root_certs(RootCerts::PlatformVerifier).build())
            .timeout_connect(Some(CONNECT_TIMEOUT))
            .timeout_recv_response(Some(RESPONSE_TIMEOUT));
        config.build().into()
    }
}

#[cfg(test)]
mod tests {
    use std::io::{BufRead, BufReader, Write};
    use std::net::TcpListener;

    use super::*;

    const COMMIT: &str = "x-repo-commit: 0123456789012345678901234567890123456789\r\n";

    /// Runs `job` against a server that gives these statuses, headers and bodies in turn.
    fn serve(answers: &[(u16, &str, &str)], job: impl FnOnce(Hub)) {
        let (cache, server) =
            (tempfile::tempdir().unwrap(), TcpListener::bind("127.0.0.1:0").unwrap());
        let endpoint = format!("http://{}", server.local_addr().unwrap());
        let answers: Vec<_> = (answers.iter())
            .map(|(status, headers, body)| {
                format!("HTTP/1.1 {status} X\r\n{headers}content-length: 5\r\n\r\n{body}")
            })
            .collect();
        let serving = std::thread::spawn(move || {
            for answer in answers {
                let (mut stream, _) = server.accept().unwrap();
                BufReader::new(&stream).lines().find(|line| line.as_ref().unwrap().is_empty());
                stream.write_all(answer.as_bytes()).unwrap();
            }
        });
        let cache = Cache::new(cache.path().into());
        job(Hub { endpoint, cache, offline: false, proxy: None, name: "a/b".into() });
        serving.join().unwrap();
    }

    #[test]
    fn the_hub_s_whole_answers_are_kept() {
        let renamed = (307, "location: /c/d/resolve/main/there\r\n", "");
        serve(&[renamed, (200, COMMIT, ""), (200, "", "whole"), (404, COMMIT, "")], |mut hub| {
            // The later rounds come after the server's last answer.
            for offline in [false, false, true] {
                hub.offline = offline;
                assert_eq!(fs::read(hub.get("there").unwrap().unwrap()).unwrap(), b"whole");
                assert_eq!(hub.get("missing").unwrap(), None);
            }
        });
    }

    #[test]
    fn other_answers_are_not_kept() {
        let (found, page) = ((200, COMMIT, ""), "content-type: text/html\r\n");
        let failures =
            [(503, "", ""), (200, page, ""), found, (200, page, "login"), found, (200, "", "cut")];
        serve(&[&failures[..], &[(404, "", ""), found, (200, "", "whole")]].concat(), |hub| {
            (0..4).for_each(|_| _ = hub.get("there").unwrap_err());
            assert_eq!(hub.get("there").unwrap(), None);
            assert_eq!(fs::read(hub.get("there").unwrap().unwrap()).unwrap(), b"whole");
        });
    }

    #[test]
    fn offline_nothing_is_asked() {
        serve(&[], |hub| {
            let error = Hub { offline: true, ..hub }.get("there").unwrap_err();
            assert!(error.to_string().contains("HF_HUB_OFFLINE"), "{error}");
        });
    }

    #[test]
    fn a_socks_proxy_is_not_bypassed() {
        let proxy = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = format!("socks5://{}", proxy.local_addr().unwrap());
        let greeting = std::thread::spawn(move || {
            let mut version = [0];
            proxy.accept().unwrap().0.read_exact(&mut version).unwrap();
            version
        });
        serve(&[], |hub| {
            _ = Hub { proxy: Proxy::new(&address).ok(), ..hub }.get("there").unwrap_err()
        });
        assert_eq!(greeting.join().unwrap(), [5]);
    }
}
