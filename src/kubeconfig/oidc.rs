//! The `oidc` auth provider: an ID token that is renewed with a refresh token.

use std::{
    path::PathBuf,
    sync::Arc,
    time::{Duration, SystemTime},
};

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use reqwest::{
    RequestBuilder, StatusCode,
    header::{AUTHORIZATION, CONTENT_TYPE},
};
use serde_json::Value;
use tokio::sync::Mutex;

use super::{
    Section,
    tokens::{Tokens, store_tokens, stored_tokens},
};
use crate::connect::{
    Environment, Error, Server, client_builder,
    credentials::{Credentials, Issuer, Source, basic, bearer},
};

/// A token is renewed this long before its end, so that it does not expire on the way.
const EXPIRY_MARGIN: Duration = Duration::from_secs(10);
const TIME_LIMIT: Duration = Duration::from_secs(30);
const MAX_RESPONSE_BYTES: usize = 1 << 20;

struct Provider {
    origin: String,
    issuer_url: String,
    client_id: String,
    client_secret: Option<String>,
    ca: Option<Source>,
    environment: Environment,
    /// The kubeconfig file and the user in it that keep the tokens.
    store: Option<(PathBuf, String)>,
    session: Mutex<Session>,
}

struct Session {
    tokens: Tokens,
    /// What the file held when it was last read or written.
    stored: Tokens,
    /// Being asked again for a token that was handed out means that it expired or was rejected.
    handed_out: Option<String>,
}

/// The provider that `config`, the `auth-provider.config` of the user called `user`, describes.
pub fn issuer(config: &Section, user: &str, environment: &Environment) -> Result<Issuer, Error> {
    let tokens = Tokens { id: config.text("id-token")?, refresh: config.text("refresh-token")? };
    let provider = Arc::new(Provider {
        origin: config.origin("idp-issuer-url"),
        issuer_url: config.required("idp-issuer-url")?,
        client_id: config.required("client-id")?,
        client_secret: config.text("client-secret")?,
        ca: config.source("idp-certificate-authority")?,
        environment: environment.clone(),
        store: config.file().map(|file| (file.to_owned(), user.to_owned())),
        session: Mutex::new(Session { stored: tokens.clone(), tokens, handed_out: None }),
    });
    Ok(Issuer::new(provider.origin.clone(), move || provider.clone().credentials()))
}

impl Provider {
    async fn credentials(self: Arc<Self>) -> Result<Credentials, Error> {
        let session = &mut *self.session.lock().await;
        // kubectl or another process may have spent the refresh token and saved its successor.
        let stored = self.store.as_ref().and_then(|(file, user)| stored_tokens(file, user));
        if let Some(stored) = stored.filter(|stored| *stored != session.stored) {
            (session.tokens, session.stored) = (stored.clone(), stored);
        }

        let is_usable = |id: &String| {
            let is_spent = session.handed_out.as_ref() == Some(id) && session.tokens.refresh.is_some();
            !is_spent && expiry(id).is_some_and(|end| SystemTime::now() < end)
        };
        let id = match session.tokens.id.clone().filter(is_usable) {
            Some(id) => id,
            None => self.renew(session).await?,
        };
        let authorization = Some(bearer(id.as_bytes(), &self.origin)?);
        let expires = expiry(&id);
        session.handed_out = Some(id);
        Ok(Credentials { authorization, identity: None, expires })
    }

    async fn renew(&self, session: &mut Session) -> Result<String, Error> {
        let refresh = session.tokens.refresh.clone();
        let refresh = refresh.ok_or_else(|| self.fault("there is no valid id-token, and no refresh-token"))?;
        let granted = self.grant(&refresh).await?;
        let text = |field: &str| granted[field].as_str().filter(|text| !text.is_empty()).map(str::to_owned);
        let id = text("id_token");
        session.tokens = Tokens { id: id.clone(), refresh: text("refresh_token").or(Some(refresh)) };
        // A file that cannot be written, such as a mounted Secret, leaves the tokens in memory.
        if let Some((file, user)) = &self.store
            && store_tokens(file, user, &session.tokens).await.is_ok()
        {
            session.stored = session.tokens.clone();
        }
        id.ok_or_else(|| self.fault("the provider's answer holds no id_token"))
    }

    async fn grant(&self, refresh_token: &str) -> Result<Value, Error> {
        let discovery = format!("{}/.well-known/openid-configuration", self.issuer_url.trim_end_matches('/'));
        let (status, metadata) = self.send(self.client_for(&discovery)?.get(&discovery)).await?;
        let endpoint = metadata["token_endpoint"].as_str().filter(|_| status.is_success());
        let endpoint = endpoint.ok_or_else(|| self.fault(format!("discovery ({status}) gave no token_endpoint")))?;
        let client = self.client_for(endpoint)?;
        let post = |client_fields: &[(&str, &str)]| {
            let mut form = form_urlencoded::Serializer::new(String::new());
            form.append_pair("grant_type", "refresh_token").append_pair("refresh_token", refresh_token);
            let body = form.extend_pairs(client_fields).finish();
            client.post(endpoint).header(CONTENT_TYPE, "application/x-www-form-urlencoded").body(body)
        };

        // Providers want the client's credentials either in a header or in the form, and do not reliably say which.
        let secret = self.client_secret.as_deref();
        let encode = |text: &str| form_urlencoded::byte_serialize(text.as_bytes()).collect::<String>();
        let header = basic(&encode(&self.client_id), &encode(secret.unwrap_or_default()));
        let (mut status, mut answer) = self.send(post(&[]).header(AUTHORIZATION, header)).await?;
        if !status.is_success() {
            let mut fields = vec![("client_id", self.client_id.as_str())];
            fields.extend(secret.map(|secret| ("client_secret", secret)));
            (status, answer) = self.send(post(&fields)).await?;
        }
        if status.is_success() {
            return Ok(answer);
        }
        // Only a code such as `invalid_grant` is shown: descriptions may quote the token.
        let is_code = |code: &&str| code.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'_');
        let code = answer["error"].as_str().filter(is_code).unwrap_or("no error code");
        Err(self.fault(format!("the provider refused the refresh-token ({status}, {code})")))
    }

    fn client_for(&self, url: &str) -> Result<reqwest::Client, Error> {
        let mut route = Server::parse(url, &self.origin)?.route(&self.environment);
        if let Some(ca) = &self.ca {
            route.ca = Some(ca.read()?);
            route.origins.ca.clone_from(&ca.origin);
        }
        client_builder(&route, false)?.timeout(TIME_LIMIT).build().map_err(|cause| self.unreachable(cause))
    }

    async fn send(&self, request: RequestBuilder) -> Result<(StatusCode, Value), Error> {
        let mut response = request.send().await.map_err(|cause| self.unreachable(cause))?;
        let mut body = Vec::new();
        while let Some(chunk) = response.chunk().await.map_err(|cause| self.unreachable(cause))? {
            body.extend(chunk);
            if body.len() > MAX_RESPONSE_BYTES {
                return Err(self.fault("the provider's answer is larger than 1 MiB"));
            }
        }
        Ok((response.status(), serde_json::from_slice(&body).unwrap_or_default()))
    }

    fn unreachable(&self, error: reqwest::Error) -> Error {
        let error = error.without_url();
        let causes = std::iter::successors(Some(&error as &dyn std::error::Error), |cause| cause.source());
        self.fault(format!("cannot reach the provider: {}", causes.last().unwrap_or(&error)))
    }

    fn fault(&self, problem: impl std::fmt::Display) -> Error {
        Error::at(&self.origin, problem)
    }
}

/// When to stop using a JWT.
fn expiry(token: &str) -> Option<SystemTime> {
    let claims = BASE64_URL_SAFE_NO_PAD.decode(token.split('.').nth(1)?.trim_end_matches('=')).ok()?;
    let seconds = serde_json::from_slice::<Value>(&claims).ok()?["exp"].as_f64()?;
    SystemTime::UNIX_EPOCH.checked_add(Duration::try_from_secs_f64(seconds).ok()?.saturating_sub(EXPIRY_MARGIN))
}
