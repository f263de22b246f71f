//! Exports plain Rust functions over [`Value`]s to JavaScript.

use super::{
    Result, Value, callback, executor,
    raw::{Local, RawValue},
};

/// A function of up to eight [`Value`]s. Arguments that the caller left out are `undefined`.
pub trait Signature<Arguments>: Copy + 'static {
    type Output;

    fn apply(self, arguments: &[Value]) -> Self::Output;
}

macro_rules! signatures {
    () => {};
    ($first:ident $($rest:ident)*) => {
        signatures!(@one $($rest)*);
        signatures!($($rest)*);
    };
    (@one $($argument:ident)*) => {
        impl<F: Fn($($argument),*) -> R + Copy + 'static, R> Signature<($($argument,)*)> for F {
            type Output = R;

            #[allow(unused_mut, unused_variables)]
            fn apply(self, arguments: &[Value]) -> R {
                let mut arguments = arguments.iter().cloned();
                self($(arguments.next().unwrap_or_else($argument::default)),*)
            }
        }
    };
}
signatures!(Value Value Value Value Value Value Value Value Value);

/// A group of functions that one TypeScript file loads with `nativeModule(name)`.
pub struct Module {
    exports: Result<Local>,
}

impl Module {
    /// The exports that `define` adds.
    pub fn load(env: napi::Env, define: impl FnOnce(&mut Self)) -> RawValue {
        RawValue::from_entry(env, || {
            executor::start()?;
            let mut module = Self { exports: Local::private_object() };
            define(&mut module);
            module.exports
        })
    }

    /// What ts/bridge/host.ts needs to drive tasks and callbacks.
    pub fn bridge(&mut self) {
        self.function("poll", executor::poll);
        self.add("invoke", callback::invoke);
    }

    /// Exports a synchronous function.
    pub fn function<A, T: Into<Value>>(&mut self, name: &str, body: impl Signature<A, Output = Result<T>>) {
        self.add(name, move |arguments| body.apply(arguments).map(Into::into));
    }

    /// Exports an `async fn` as a function that returns a promise.
    pub fn task<A, T, F>(&mut self, name: &str, body: impl Signature<A, Output = F>)
    where
        T: Into<Value> + 'static,
        F: Future<Output = Result<T>> + 'static,
    {
        self.add(name, move |arguments| executor::spawn(body.apply(arguments)));
    }

    fn add(&mut self, name: &str, body: impl Fn(&[Value]) -> Result<Value> + 'static) {
        // Function items have no size, so this leaks nothing.
        let body = Box::leak(Box::new(body));
        self.exports = self.exports.clone().and_then(|exports| {
            exports.set(name, Local::function(name, body)?)?;
            Ok(exports)
        });
    }
}
