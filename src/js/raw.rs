//! Every call into Node-API, and so all of the crate's `unsafe`.
//!
//! napi-rs ties values to the call that received them and creates errors, arrays and promises in the addon's realm.
//! Tasks need neither, so they use the C interface, under three rules that this file upholds:
//!
//! - A [`Local`] is only made and used inside one entry from JavaScript. `js` never stores one.
//! - A [`Handle`] is `!Send`, and is not touched once its environment has shut down.
//! - No panic unwinds into C.

use std::{
    cell::Cell,
    ffi::c_void,
    panic::{AssertUnwindSafe, catch_unwind},
    ptr::{self, null_mut},
};

use napi_sys as sys;

use super::{Error, Result, Value, executor};

/// The innermost entry from JavaScript on this thread.
#[derive(Clone, Copy)]
struct Scope {
    env: sys::napi_env,
    host: sys::napi_value,
}

const NO_SCOPE: Scope = Scope { env: null_mut(), host: null_mut() };

thread_local! {
    static SCOPE: Cell<Scope> = const { Cell::new(NO_SCOPE) };
    static SHUT_DOWN: Cell<bool> = const { Cell::new(false) };
}

/// Calls a Node-API function on the current environment. Outside an entry that is null, which Node-API refuses.
macro_rules! napi {
    ($function:ident($($argument:expr),*)) => {
        // SAFETY: the environment is that of the running entry, and each caller passes pointers that outlive the call.
        check(unsafe { sys::$function(SCOPE.get().env, $($argument),*) })
    };
    ($function:ident($($argument:expr),*) -> $initial:expr) => {{
        let mut out = $initial;
        napi!($function($($argument,)* &raw mut out)).map(|()| out)
    }};
}

fn check(status: sys::napi_status) -> Result<()> {
    if status == sys::Status::napi_ok { Ok(()) } else { Err(take_exception(status)) }
}

#[cold]
fn take_exception(status: sys::napi_status) -> Error {
    let (mut pending, mut exception, env) = (false, null_mut(), SCOPE.get().env);
    // SAFETY: both functions may be called while an exception is pending, and refuse a null environment.
    unsafe {
        sys::napi_is_exception_pending(env, &raw mut pending);
        if pending {
            sys::napi_get_and_clear_last_exception(env, &raw mut exception);
        }
    }
    if pending {
        Value::from_local(Local(exception)).map_or_else(|error| error, Error)
    } else {
        // Not an `Error` object: making one takes the calls that have just failed.
        Error(format!("a Node-API call failed with status {status}").into())
    }
}

pub(super) enum Kind {
    Undefined,
    Null,
    Bool,
    Number,
    String,
    Object,
    Function,
    Other,
}

/// A JS value that is valid until the running entry returns.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub(super) struct Local(sys::napi_value);

impl Local {
    /// The receiver of the running entry: the helpers of ts/bridge/host.ts, in the caller's realm.
    pub fn host() -> Self {
        Self(SCOPE.get().host)
    }

    pub fn undefined() -> Result<Self> {
        napi!(napi_get_undefined() -> null_mut()).map(Self)
    }

    pub fn null() -> Result<Self> {
        napi!(napi_get_null() -> null_mut()).map(Self)
    }

    pub fn bool(value: bool) -> Result<Self> {
        napi!(napi_get_boolean(value) -> null_mut()).map(Self)
    }

    pub fn number(value: f64) -> Result<Self> {
        napi!(napi_create_double(value) -> null_mut()).map(Self)
    }

    pub fn string(text: &str) -> Result<Self> {
        if text.is_ascii() {
            return napi!(napi_create_string_latin1(text.as_ptr().cast(), text.len().cast_signed()) -> null_mut())
                .map(Self);
        }
        // V8's own UTF-8 decoder is several times slower than this conversion and a copy.
        let mut units = vec![0; text.len()];
        let length = encoding_rs::mem::convert_str_to_utf16(text, &mut units);
        napi!(napi_create_string_utf16(units.as_ptr(), length.cast_signed()) -> null_mut()).map(Self)
    }

    /// An object of the addon's realm, which callers must never see.
    pub fn private_object() -> Result<Self> {
        napi!(napi_create_object() -> null_mut()).map(Self)
    }

    pub fn array_buffer(words: &[u32]) -> Result<Self> {
        let (mut data, size) = (null_mut(), size_of_val(words));
        let buffer = napi!(napi_create_arraybuffer(size, &raw mut data) -> null_mut())?;
        if size > 0 {
            // SAFETY: `data` is a fresh allocation of `size` bytes.
            unsafe { ptr::copy_nonoverlapping(words.as_ptr().cast::<u8>(), data.cast(), size) };
        }
        Ok(Self(buffer))
    }

    pub fn buffer(bytes: &[u8]) -> Result<Self> {
        napi!(napi_create_buffer_copy(bytes.len(), bytes.as_ptr().cast(), null_mut()) -> null_mut()).map(Self)
    }

    pub fn joined_buffer(parts: &[&[u8]]) -> Result<Self> {
        let (mut data, size) = (null_mut(), parts.iter().map(|part| part.len()).sum());
        let buffer = napi!(napi_create_buffer(size, &raw mut data) -> null_mut())?;
        let mut next = data.cast::<u8>();
        for part in parts.iter().filter(|part| !part.is_empty()) {
            // SAFETY: `data` is a fresh allocation as long as all parts together.
            unsafe {
                ptr::copy_nonoverlapping(part.as_ptr(), next, part.len());
                next = next.add(part.len());
            }
        }
        Ok(Self(buffer))
    }

    /// An opaque value that carries `id`, and releases what is held under it when collected.
    pub fn external(id: usize) -> Result<Self> {
        extern "C" fn collected(_: sys::napi_env, id: *mut c_void, _: *mut c_void) {
            let _ = catch_unwind(|| super::value::release_external(id.addr()));
        }
        napi!(napi_create_external(ptr::without_provenance_mut(id), Some(collected), null_mut()) -> null_mut())
            .map(Self)
    }

    pub fn function<F: Fn(&[Value]) -> Result<Value> + 'static>(name: &str, body: &'static F) -> Result<Self> {
        let (start, length) = (name.as_ptr().cast(), name.len().cast_signed());
        let data = ptr::from_ref(body).cast_mut().cast();
        napi!(napi_create_function(start, length, Some(entry::<F>), data) -> null_mut()).map(Self)
    }

    pub fn kind(self) -> Result<Kind> {
        Ok(match napi!(napi_typeof(self.0) -> 0)? {
            sys::ValueType::napi_undefined => Kind::Undefined,
            sys::ValueType::napi_null => Kind::Null,
            sys::ValueType::napi_boolean => Kind::Bool,
            sys::ValueType::napi_number => Kind::Number,
            sys::ValueType::napi_string => Kind::String,
            sys::ValueType::napi_object | sys::ValueType::napi_external => Kind::Object,
            sys::ValueType::napi_function => Kind::Function,
            _ => Kind::Other,
        })
    }

    pub fn to_bool(self) -> Result<bool> {
        napi!(napi_get_value_bool(self.0) -> false)
    }

    pub fn to_number(self) -> Result<f64> {
        napi!(napi_get_value_double(self.0) -> 0.0)
    }

    pub fn to_text(self) -> Result<String> {
        let length = napi!(napi_get_value_string_utf8(self.0, null_mut(), 0) -> 0)?;
        let mut bytes = Vec::<u8>::with_capacity(length + 1);
        let written = napi!(napi_get_value_string_utf8(self.0, bytes.as_mut_ptr().cast(), length + 1) -> 0)?;
        // SAFETY: V8 wrote `written` bytes of UTF-8, with lone surrogates replaced.
        unsafe {
            bytes.set_len(written);
            Ok(String::from_utf8_unchecked(bytes))
        }
    }

    pub fn to_bytes(self) -> Result<Option<Vec<u8>>> {
        if !napi!(napi_is_buffer(self.0) -> false)? {
            return Ok(None);
        }
        let mut data = null_mut();
        let length = napi!(napi_get_buffer_info(self.0, &raw mut data) -> 0)?;
        // SAFETY: no JavaScript runs between reading the view's extent and copying it.
        Ok(Some(if length == 0 { vec![] } else { unsafe { std::slice::from_raw_parts(data.cast(), length) }.to_vec() }))
    }

    pub fn external_id(self) -> Option<usize> {
        napi!(napi_get_value_external(self.0) -> null_mut()).ok().map(<*mut c_void>::addr)
    }

    pub fn array_length(self) -> Result<Option<u32>> {
        napi!(napi_is_array(self.0) -> false)?.then(|| napi!(napi_get_array_length(self.0) -> 0)).transpose()
    }

    pub fn element(self, index: u32) -> Result<Self> {
        napi!(napi_get_element(self.0, index) -> null_mut()).map(Self)
    }

    pub fn get(self, key: &str) -> Result<Self> {
        // A C string becomes an interned key in one step, which halves the cost of a lookup.
        let mut terminated = [0; 48];
        if key.len() < terminated.len() && !key.contains('\0') {
            terminated[..key.len()].copy_from_slice(key.as_bytes());
            return napi!(napi_get_named_property(self.0, terminated.as_ptr().cast()) -> null_mut()).map(Self);
        }
        let key = Self::string(key)?;
        napi!(napi_get_property(self.0, key.0) -> null_mut()).map(Self)
    }

    pub fn set(self, key: &str, value: Self) -> Result<()> {
        let key = Self::string(key)?;
        napi!(napi_set_property(self.0, key.0, value.0))
    }

    pub fn call(self, this: Self, arguments: &[Self]) -> Result<Self> {
        napi!(napi_call_function(this.0, self.0, arguments.len(), arguments.as_ptr().cast()) -> null_mut()).map(Self)
    }

    pub fn strictly_equals(self, other: Self) -> Result<bool> {
        napi!(napi_strict_equals(self.0, other.0) -> false)
    }
}

/// A strong reference to a JS object or function.
pub struct Handle {
    env: sys::napi_env,
    reference: sys::napi_ref,
}

impl Handle {
    pub(super) fn new(object: Local) -> Result<Self> {
        let reference = napi!(napi_create_reference(object.0, 1) -> null_mut())?;
        Ok(Self { env: SCOPE.get().env, reference })
    }

    pub(super) fn local(&self) -> Result<Local> {
        napi!(napi_get_reference_value(self.reference) -> null_mut()).map(Local)
    }
}

impl Drop for Handle {
    fn drop(&mut self) {
        if !SHUT_DOWN.get() {
            // SAFETY: this is the environment's thread, it still runs, and the reference is ours alone.
            unsafe { sys::napi_delete_reference(self.env, self.reference) };
        }
    }
}

pub(super) fn in_entry() -> bool {
    !SCOPE.get().env.is_null()
}

/// Runs `body` as an entry from JavaScript: a panic or an error becomes a JS exception.
fn enter(scope: Scope, body: impl FnOnce() -> Result<Local>) -> sys::napi_value {
    let outer = SCOPE.replace(scope);
    let outcome = catch_unwind(AssertUnwindSafe(|| {
        let outcome = body();
        executor::resume_woken();
        outcome
    }));
    let returned = outcome.unwrap_or_else(|panic| Err(Error::from_panic(&*panic))).unwrap_or_else(|error| {
        // Throwing only fails while the thread is being terminated.
        let _ = error.0.to_local().and_then(|thrown| napi!(napi_throw(thrown.0)));
        Local(null_mut())
    });
    SCOPE.set(outer);
    returned.0
}

const MAX_ARGUMENTS: usize = 8;

extern "C" fn entry<F: Fn(&[Value]) -> Result<Value> + 'static>(
    env: sys::napi_env,
    info: sys::napi_callback_info,
) -> sys::napi_value {
    let (mut arguments, mut count) = ([null_mut(); MAX_ARGUMENTS], MAX_ARGUMENTS);
    let (mut host, mut data) = (null_mut(), null_mut());
    // SAFETY: `arguments` has room for `count` values, and `data` is the `&'static F` of `Local::function`.
    let body = unsafe {
        sys::napi_get_cb_info(env, info, &raw mut count, arguments.as_mut_ptr(), &raw mut host, &raw mut data);
        &*data.cast::<F>()
    };
    enter(Scope { env, host }, || {
        let arguments = arguments.into_iter().take(count).map(|argument| Value::from_local(Local(argument)));
        body(&arguments.collect::<Result<Vec<_>>>()?)?.to_local()
    })
}

/// What a `#[napi]` function returns to hand over a [`Value`].
pub struct RawValue(sys::napi_value);

impl RawValue {
    pub(super) fn from_entry(env: napi::Env, body: impl FnOnce() -> Result<Local>) -> Self {
        Self(enter(Scope { env: env.raw(), host: null_mut() }, body))
    }
}

impl napi::bindgen_prelude::ToNapiValue for RawValue {
    unsafe fn to_napi_value(_: sys::napi_env, value: Self) -> napi::Result<sys::napi_value> {
        Ok(value.0)
    }
}

/// Lets any thread schedule [`executor::resume_woken`] on the JS thread.
pub(super) struct Doorbell(sys::napi_threadsafe_function);

// SAFETY: Node-API lets any thread call a thread-safe function. The executor drops the doorbell, under its lock,
// in a cleanup hook that runs before Node frees the function.
unsafe impl Send for Doorbell {}

impl Doorbell {
    /// Also arranges for [`executor::shut_down`] to run when the environment ends.
    pub fn install(name: &str, async_resource: Local) -> Result<Self> {
        extern "C" fn rung(env: sys::napi_env, _: sys::napi_value, _: *mut c_void, _: *mut c_void) {
            if !env.is_null() {
                enter(Scope { env, host: null_mut() }, || {
                    executor::collect_remote_wakes();
                    Ok(Local(null_mut()))
                });
            }
        }
        extern "C" fn shut_down(_: *mut c_void) {
            let _ = catch_unwind(executor::shut_down);
            SHUT_DOWN.set(true);
        }
        let name = Local::string(name)?;
        let function = napi!(napi_create_threadsafe_function(
            null_mut(), async_resource.0, name.0, 0, 1, null_mut(), None, null_mut(), Some(rung)
        ) -> null_mut())?;
        // Hooks run in reverse order, so this one comes before the function's own.
        napi!(napi_add_env_cleanup_hook(Some(shut_down), function.cast()))?;
        let doorbell = Self(function);
        doorbell.keep_process_alive(false);
        Ok(doorbell)
    }

    pub fn ring(&self) {
        // SAFETY: see `Send` above.
        unsafe { sys::napi_call_threadsafe_function(self.0, null_mut(), sys::ThreadsafeFunctionCallMode::nonblocking) };
    }

    /// Only has an effect inside an entry, and so on the JS thread.
    pub fn keep_process_alive(&self, alive: bool) {
        if in_entry() {
            let _ = if alive {
                napi!(napi_ref_threadsafe_function(self.0))
            } else {
                napi!(napi_unref_threadsafe_function(self.0))
            };
        }
    }
}
