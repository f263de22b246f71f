//! Rust closures as JS functions.

use std::{cell::RefCell, mem::ManuallyDrop, rc::Rc};

use hashbrown::HashMap;

use super::{Result, Value, executor, host};

type Body = Rc<dyn Fn(&[Value]) -> Result<Value>>;

thread_local! {
    static CALLBACKS: ManuallyDrop<RefCell<HashMap<usize, Body>>> = ManuallyDrop::default();
}

/// Keeps a closure callable from JavaScript. Once this is dropped, its JS functions do nothing.
pub struct Callback {
    id: usize,
}

impl Callback {
    pub fn new(body: impl Fn(&[Value]) -> Result<Value> + 'static) -> Self {
        let id = executor::next_id();
        CALLBACKS.with(|callbacks| callbacks.borrow_mut().insert(id, Rc::new(body)));
        Self { id }
    }

    /// A callback that reads only its first argument.
    pub fn unary<R: Into<Value>>(body: impl Fn(Value) -> Result<R> + 'static) -> Self {
        Self::new(move |arguments| body(arguments.first().cloned().unwrap_or_default()).map(Into::into))
    }

    /// A new function of the caller's realm that runs the closure.
    pub fn function(&self) -> Result<Value> {
        host::call("callback", &[self.id()])
    }

    /// Like [`Callback::function`], but it always returns a promise.
    pub fn async_function(&self) -> Result<Value> {
        host::call("asyncCallback", &[self.id()])
    }

    pub(super) fn id(&self) -> Value {
        self.id.into()
    }
}

impl Drop for Callback {
    fn drop(&mut self) {
        // The closure is dropped after the borrow ends, as it may own callbacks itself.
        drop(CALLBACKS.with(|callbacks| callbacks.borrow_mut().remove(&self.id)));
    }
}

/// Runs the callback that the first argument names with the others.
pub(super) fn invoke(arguments: &[Value]) -> Result<Value> {
    let [Value::Number(id), arguments @ ..] = arguments else { return Ok(Value::Undefined) };
    let body = CALLBACKS.with(|callbacks| callbacks.borrow().get(&(*id as usize)).cloned());
    body.map_or(Ok(Value::Undefined), |body| body(arguments))
}
