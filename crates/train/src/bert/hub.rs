//! Downloads from the Hugging Face Hub.
//!
//! `hf-hub`'s own client ignores the system's certificates, so it fails behind a company's proxy.
//! It is asked only for what other programs have already downloaded.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};
use hf_hub::Cache;
use ureq::tls::{RootCerts, TlsConfig};

const CONNECT_TIMEOUT: Duration = Duration::from_secs(30);
const RESPONSE_TIMEOUT: Duration = Duration::from_secs(300);

pub struct Hub {
    endpoint: String,
    cache: Cache,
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
    /// Follows `HF_HOME` and `HF_ENDPOINT`, as Hugging Face's clients do.
    pub fn from_env(name: &str) -> Self {
        let endpoint = std::env::var("HF_ENDPOINT").unwrap_or("https://huggingface.co".into());
        Self { endpoint, cache: Cache::from_env(), name: name.into() }
    }

    /// `None` if the model has no such file. Either answer is kept, so later runs need no network.
    pub fn get(&self, file: &str) -> Result<Option<PathBuf>> {
        let folder = self.cache.path().with_file_name("assets").join("tingdong").join(&self.name);
        let (path, absent) = (folder.join(file), folder.join(format!("{file}.absent")));
        if path.is_file() {
            return Ok(Some(path));
        }
        let shared = self.cache.model(self.name.clone()).get(file);
        if shared.is_some() || absent.exists() {
            return Ok(shared);
        }
        let url =
            format!("{}/{}/resolve/main/{file}", self.endpoint.trim_end_matches('/'), self.name);
        match download(&url, &folder, &path) {
            Ok(()) => Ok(Some(path)),
            Err(error) if matches!(error.downcast_ref(), Some(ureq::Error::StatusCode(404))) => {
                // Without a folder nothing was ever found, and the name itself may be wrong.
                if folder.is_dir() {
                    std::fs::write(absent, "")?;
                }
                Ok(None)
            }
            Err(error) => Err(error).with_context(|| format!("cannot download {file}")),
        }
    }
}

/// An interrupted download leaves nothing at `path`.
fn download(url: &str, folder: &Path, path: &Path) -> Result<()> {
    let request = ureq::get(url)
        .config()
        .tls_config(TlsConfig::builder().root_certs(RootCerts::PlatformVerifier).build())
        .timeout_connect(Some(CONNECT_TIMEOUT))
        .timeout_recv_response(Some(RESPONSE_TIMEOUT));
    let mut body = request.build().call()?.into_body().into_reader();
    log::info!("downloading {}", path.display());
    std::fs::create_dir_all(folder)?;
    let mut partial = tempfile::NamedTempFile::new_in(folder)?;
    std::io::copy(&mut body, &mut partial)?;
    partial.persist(path)?;
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::io::{BufRead, BufReader, Write};
    use std::net::TcpListener;

    use super::*;

    #[test]
    fn whole_answers_are_kept_and_others_are_not() {
        let (home, server) =
            (tempfile::tempdir().unwrap(), TcpListener::bind("127.0.0.1:0").unwrap());
        let endpoint = format!("http://{}", server.local_addr().unwrap());
        let hub = Hub { endpoint, cache: Cache::new(home.path().join("hub")), name: "a/b".into() };
        let answers =
            [("200 OK", "cut"), ("503 Busy", "later"), ("200 OK", "whole"), ("404 No", "")];
        let serving = std::thread::spawn(move || {
            for (status, body) in answers {
                let (mut stream, _) = server.accept().unwrap();
                BufReader::new(&stream).lines().find(|line| line.as_ref().unwrap().is_empty());
                let answer = format!("HTTP/1.1 {status}\r\ncontent-length: 5\r\n\r\n{body}");
                stream.write_all(answer.as_bytes()).unwrap();
            }
        });
        assert!(hub.get("there").is_err() && hub.get("there").is_err());
        // The second round comes after the server's last answer.
        for _ in 0..2 {
            assert_eq!(std::fs::read(hub.get("there").unwrap().unwrap()).unwrap(), b"whole");
            assert_eq!(hub.get("missing").unwrap(), None);
        }
        serving.join().unwrap();
    }
}
