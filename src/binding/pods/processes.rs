//! `exec`, `attach`, and the calls that run a command to its end.

use std::time::Duration;

use futures_util::{StreamExt, stream::try_unfold};
use tokio::time::Instant;

use super::{
    pod::{Pod, Query},
    stream::{Input, Stream},
};
use crate::{
    js::{self, Error, Result, Value},
    pods::{
        self, Piece,
        channels::{V4, V5},
        copy::{Download, Upload},
        process::Process,
    },
    transport,
};

const DEFAULT_MAX_OUTPUT_BYTES: usize = 64 << 20;
/// V8's strings end a little above this.
const LARGEST_OUTPUT_LIMIT: usize = 500 << 20;
/// v5 adds only the end of stdin. The API server translates it, and reports success if it loses its link to the node.
/// It passes v4 through, so that a cut shows.
const WITHOUT_STDIN: &[&str] = &[V4];

pub async fn exec(this: Value, target: Value, command: Value, options: Value) -> Result<Value> {
    interact(&Pod::new(this, &target, options)?, "exec", command_query(words(&command)?)).await
}

pub async fn attach(this: Value, target: Value, options: Value) -> Result<Value> {
    interact(&Pod::new(this, &target, options)?, "attach", Vec::new()).await
}

async fn interact(pod: &Pod, subresource: &str, mut query: Query) -> Result<Value> {
    let (stdin, tty) = (pod.flag("stdin")?, pod.flag("tty")?);
    let wanted = |name| Result::Ok(pod.options.field(name, Value::boolean)?.unwrap_or(true));
    // A terminal has one output.
    let (stdout, stderr) = (wanted("stdout")?, wanted("stderr")? && !tty);
    query.extend(pod.container()?);
    query.extend(switches([("stdin", stdin), ("stdout", stdout), ("stderr", stderr), ("tty", tty)]));
    let (socket, ping_interval) =
        pod.upgrade(subresource, query, if stdin { &[V5, V4] } else { WITHOUT_STDIN }).await?;
    let Process { input, output } = Process::new(socket, ping_interval);
    let source = try_unfold(Some(output), |output| async {
        let Some(mut output) = output else { return Ok(None) };
        let piece = output.next().await?;
        let rest = (!matches!(piece, Piece::Exit(_))).then_some(output);
        Ok(Some((piece, rest)))
    });
    Stream::wrap(source.boxed(), Some(Input::Process { input, stdin, tty }))
}

pub async fn exec_and_wait(this: Value, target: Value, command: Value, options: Value) -> Result<Value> {
    let pod = Pod::new(this, &target, options)?;
    let stdin = pod.options.field("stdin", |stdin, name| match stdin.as_str() {
        Some(text) => Ok(text.as_bytes().to_vec()),
        None => stdin.to_bytes()?.ok_or_else(|| stdin.mismatch(name, "a string or a Buffer")),
    })?;
    let limit = pod.options.field("maxOutputBytes", Value::amount)?;
    let limit = limit.map_or(DEFAULT_MAX_OUTPUT_BYTES, |bytes| (bytes as usize).min(LARGEST_OUTPUT_LIMIT));
    let as_text = match pod.options.field("encoding", Value::string)?.as_deref() {
        None | Some("utf8") => true,
        Some("buffer") => false,
        Some(_) => return Err(Error::type_error("encoding must be \"utf8\" or \"buffer\"")),
    };
    let all = run(&pod, words(&command)?, stdin.is_some(), move |process| process.collect(stdin, limit)).await?;
    let output = |bytes: &[u8]| {
        let buffer = Value::buffer(bytes)?;
        if as_text { buffer.invoke("toString", &[]) } else { Ok(buffer) }
    };
    Value::object([
        ("exitCode", all.exit_code.into()),
        ("stdout", output(&all.stdout)?),
        ("stderr", output(&all.stderr)?),
    ])
}

pub async fn copy_to(this: Value, target: Value, local: Value, remote: Value, options: Value) -> Result<()> {
    let pod = Pod::new(this, &target, options)?;
    let upload = Upload::new(local.str("localPath")?, remote.str("remoteFolder")?, pod.flag("followSymlinks")?)?;
    let upload = js::offload(async { upload.check().await.map(|()| upload) }).await??;
    if run(&pod, upload.confirming_command(), true, |process| upload.clone().run_confirmed(process)).await? {
        return Ok(());
    }
    run(&pod, upload.command(), true, |process| upload.run(process)).await
}

pub async fn copy_from(this: Value, target: Value, remote: Value, local: Value, options: Value) -> Result<Value> {
    let pod = Pod::new(this, &target, options)?;
    let download = Download::new(remote.str("remotePath")?, local.str("localFolder")?, pod.flag("followSymlinks")?)?;
    let skipped = run(&pod, download.command(), false, |process| download.run(process)).await?;
    Value::object([("skipped", Value::array(skipped.into_iter().map(Value::from))?)])
}

/// Starts `command` and lets `work` see it through, all within the caller's deadline.
async fn run<T: Send + 'static, F>(
    pod: &Pod,
    command: Vec<String>,
    stdin: bool,
    work: impl FnOnce(Process) -> F,
) -> Result<T>
where
    F: Future<Output = std::result::Result<T, pods::Error>> + Send + 'static,
{
    let timeout = pod.options.field("timeoutMs", Value::milliseconds)?.filter(|timeout| *timeout > Duration::ZERO);
    let started = Instant::now();
    let mut query = command_query(command);
    query.extend(pod.container()?);
    query.extend(switches([("stdin", stdin), ("stdout", true), ("stderr", true)]));
    // A command whose input could not be ended is better not started.
    let opened = pod.upgrade("exec", query, if stdin { &[V5] } else { WITHOUT_STDIN }).await;
    let (socket, ping_interval) =
        opened.map_err(
            |error| if stdin && refuses_protocol(&error) { pods::Error::CannotCloseStdin.into() } else { error },
        )?;
    let work = Box::pin(work(Process::new(socket, ping_interval)));
    let job = js::offload(async move {
        let Some(timeout) = timeout else { return work.await };
        tokio::time::timeout_at(started + timeout, work).await.map_err(|_| transport::Error::Deadline(timeout))?
    });
    js::abortable(&pod.options.get("signal")?, async { Ok(job.await??) }).await
}

/// A kubelet answers a protocol that it does not know with an empty 403. One for a lack of rights says why.
fn refuses_protocol(error: &Error) -> bool {
    error.status_code() == Some(403) && error.text("body").is_some_and(|body| body.is_empty())
}

fn words(command: &Value) -> Result<Vec<String>> {
    let words = command.elements()?.ok_or_else(|| command.mismatch("command", "an array such as [\"ls\", \"-l\"]"))?;
    let words = words.iter().map(|word| word.string("each part of command")).collect::<Result<Vec<_>>>()?;
    if words.first().is_none_or(String::is_empty) {
        return Err(Error::type_error("command must name a program"));
    }
    if words.iter().any(|word| word.contains('\0')) {
        return Err(Error::type_error("command must not contain a NUL character"));
    }
    Ok(words)
}

fn command_query(words: Vec<String>) -> Query {
    words.into_iter().map(|word| ("command", word)).collect()
}

fn switches<const N: usize>(all: [(&'static str, bool); N]) -> impl Iterator<Item = (&'static str, String)> {
    all.into_iter().filter(|(_, on)| *on).map(|(name, _)| (name, "true".to_owned()))
}
