//! Runs futures on the JS thread.
//!
//! Each task is polled by a JS `async` function of its own (`drive` in ts/bridge/host.ts), and waking it resolves
//! the promise that this function awaits. So the task's promise belongs to the caller's realm, `AsyncLocalStorage`
//! follows it, and a wake never re-enters Rust.

use std::{
    cell::{Cell, OnceCell, RefCell},
    mem::{self, ManuallyDrop},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    task::{Context, Poll, Wake, Waker},
};

use futures_util::{FutureExt, TryFutureExt, future::LocalBoxFuture};
use hashbrown::HashMap;

use super::{
    Result, Value, host,
    raw::{self, Doorbell, Local},
};

type Task = (LocalBoxFuture<'static, Result<Value>>, Waker);

/// One per JS thread. Never dropped: at process exit the engine is gone before thread-locals are.
#[derive(Default)]
struct Executor {
    last_id: Cell<usize>,
    /// A task is absent while it is being polled.
    tasks: RefCell<HashMap<usize, Task>>,
    /// The JS functions that make a task's driver poll it again.
    resumers: RefCell<HashMap<usize, Value>>,
    woken: RefCell<Vec<usize>>,
    inbox: OnceCell<Arc<Inbox>>,
    open_work: Cell<usize>,
}

thread_local! {
    static EXECUTOR: ManuallyDrop<Executor> = ManuallyDrop::default();
}

/// Wakes that come from other threads.
#[derive(Default)]
struct Inbox(Mutex<InboxState>);

#[derive(Default)]
struct InboxState {
    woken: Vec<usize>,
    doorbell: Option<Doorbell>,
}

impl Inbox {
    fn lock(&self) -> MutexGuard<'_, InboxState> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn inbox() -> Arc<Inbox> {
    EXECUTOR.with(|executor| executor.inbox.get_or_init(Arc::default).clone())
}

struct TaskWaker {
    id: usize,
    inbox: Arc<Inbox>,
}

impl Wake for TaskWaker {
    fn wake(self: Arc<Self>) {
        if raw::in_entry() && Arc::ptr_eq(&self.inbox, &inbox()) {
            return EXECUTOR.with(|executor| executor.woken.borrow_mut().push(self.id));
        }
        let mut state = self.inbox.lock();
        state.woken.push(self.id);
        if let (1, Some(doorbell)) = (state.woken.len(), &state.doorbell) {
            doorbell.ring();
        }
    }
}

pub(super) fn start() -> Result<()> {
    if inbox().lock().doorbell.is_some() {
        return Ok(());
    }
    // jest's `--detectOpenHandles` asks an async resource whether it keeps the process alive.
    let resource = Local::private_object()?;
    let has_ref = &|_: &[Value]| Ok(EXECUTOR.with(|executor| executor.open_work.get() > 0).into());
    resource.set("hasRef", Local::function("hasRef", has_ref)?)?;
    let doorbell = Doorbell::install("ferrokube", resource)?;
    inbox().lock().doorbell = Some(doorbell);
    Ok(())
}

/// Drops every task, which cancels its work on tokio.
pub(super) fn shut_down() {
    inbox().lock().doorbell = None;
    EXECUTOR.with(|executor| drop((executor.tasks.take(), executor.resumers.take())));
}

pub(super) fn next_id() -> usize {
    EXECUTOR.with(|executor| {
        executor.last_id.update(|id| id + 1);
        executor.last_id.get()
    })
}

/// Runs `future` up to its first wait, as calling a JS `async` function does, and returns its promise.
pub fn spawn<T: Into<Value> + 'static>(future: impl Future<Output = Result<T>> + 'static) -> Result<Value> {
    let id = next_id();
    let waker = Arc::new(TaskWaker { id, inbox: inbox() }).into();
    let task = (future.map_ok(Into::into).boxed_local(), waker);
    EXECUTOR.with(|executor| executor.tasks.borrow_mut().insert(id, task));
    host::call("drive", &[id.into()])
}

/// Like [`spawn`], for work that reports its own failures.
pub fn spawn_detached(future: impl Future<Output = ()> + 'static) -> Result<()> {
    spawn(future.map(Ok)).map(drop)
}

/// Returns the task's result, or `resume` itself while there is none.
pub(super) fn poll(id: Value, resume: Value) -> Result<Value> {
    let id = id.amount("task")? as usize;
    EXECUTOR.with(|executor| {
        let Some((mut future, waker)) = executor.tasks.borrow_mut().remove(&id) else { return Ok(resume) };
        executor.resumers.borrow_mut().insert(id, resume.clone());
        let polled = future.poll_unpin(&mut Context::from_waker(&waker));
        if let Poll::Ready(result) = polled {
            executor.resumers.borrow_mut().remove(&id);
            return result;
        }
        executor.tasks.borrow_mut().insert(id, (future, waker));
        Ok(resume)
    })
}

pub(super) fn collect_remote_wakes() {
    let mut remote = mem::take(&mut inbox().lock().woken);
    EXECUTOR.with(|executor| executor.woken.borrow_mut().append(&mut remote));
}

/// Runs at the end of every entry from JavaScript.
pub(super) fn resume_woken() {
    EXECUTOR.with(|executor| {
        for id in executor.woken.take() {
            let resume = executor.resumers.borrow_mut().remove(&id);
            // Resolving a promise only fails while the thread is being terminated.
            let _ = resume.map(|resume| resume.call(&[]));
        }
    });
}

/// Counts work that another thread will finish. The process stays alive while there is any.
pub(super) fn count_open_work(change: isize) {
    let (before, after) = EXECUTOR.with(|executor| {
        let after = executor.open_work.get().saturating_add_signed(change);
        (executor.open_work.replace(after), after)
    });
    if (before == 0) != (after == 0)
        && let Some(doorbell) = &inbox().lock().doorbell
    {
        doorbell.keep_process_alive(after > 0);
    }
}
