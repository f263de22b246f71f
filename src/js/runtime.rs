//! The tokio runtime, as seen from the JS thread.

use std::{
    marker::PhantomData,
    pin::Pin,
    sync::OnceLock,
    task::{Context, Poll},
};

use futures_util::FutureExt;
use tokio::{
    runtime::{Builder, Runtime},
    task::JoinHandle,
};

use super::{Error, Result, executor};

/// One thread decodes faster than the JS thread builds objects, and a second would add a hop to every request.
const WORKER_THREADS: usize = 1;

/// The runtime that all JS threads of the process share.
pub fn runtime() -> &'static Runtime {
    // A `LazyLock` would never try again after a moment without file descriptors.
    static RUNTIME: OnceLock<Runtime> = OnceLock::new();
    RUNTIME.get_or_init(|| {
        let mut builder = Builder::new_multi_thread();
        builder.worker_threads(WORKER_THREADS).max_blocking_threads(16).thread_name("ferrokube").enable_all();
        builder.build().expect("the operating system refused a thread or an event queue")
    })
}

/// Keeps the process alive while a task waits for another thread.
pub struct KeepAlive(PhantomData<*const ()>);

impl KeepAlive {
    pub fn new() -> Self {
        executor::count_open_work(1);
        Self(PhantomData)
    }
}

impl Drop for KeepAlive {
    fn drop(&mut self) {
        executor::count_open_work(-1);
    }
}

/// Work on tokio. It keeps the process alive, is cancelled when dropped, and turns a panic into an error.
pub struct Job<T> {
    handle: JoinHandle<T>,
    _alive: KeepAlive,
}

/// Starts `future` on tokio.
pub fn offload<T: Send + 'static>(future: impl Future<Output = T> + Send + 'static) -> Job<T> {
    Job { handle: runtime().spawn(future), _alive: KeepAlive::new() }
}

/// Starts `work` on a thread of its own, where it holds up no request. Once started, it runs to its end.
pub fn blocking<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Job<T> {
    Job { handle: runtime().spawn_blocking(work), _alive: KeepAlive::new() }
}

impl<T> Future for Job<T> {
    type Output = Result<T>;

    fn poll(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<Result<T>> {
        self.handle.poll_unpin(context).map_err(|error| match error.try_into_panic() {
            Ok(panic) => Error::from_panic(&*panic),
            Err(cancelled) => Error::new(cancelled),
        })
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.handle.abort();
    }
}
