//! Writes serde's data as JSON. It cannot fail, so its callers hold no code for errors, and one call
//! of `JSON.parse` is quicker than a call into JavaScript for each value.

use std::fmt::{self, Display, Write};

use serde::Serialize;
use serde::ser::{self, Impossible};

/// `None` is `null`. Of variants with data, only those of tagged and untagged enums are known.
pub fn to_json(value: &impl Serialize) -> String {
    let mut json = Json(String::new());
    json.value(value);
    json.0.pop();
    json.0
}

/// Each value ends with a comma, which a closing bracket takes back.
struct Json(String);

impl Json {
    fn value(&mut self, value: &(impl Serialize + ?Sized)) {
        let Ok(()) = value.serialize(self);
    }

    #[inline(never)]
    fn word(&mut self, word: &dyn Display) {
        // Writing to a string cannot fail.
        let _ = write!(self.0, "{word},");
    }

    #[inline(never)]
    fn number(&mut self, number: i64) {
        self.word(&number);
    }

    #[inline(never)]
    fn text(&mut self, text: &str) {
        self.0.push('"');
        let mut rest = text;
        while let Some(at) = rest.bytes().position(|byte| matches!(byte, ..b' ' | b'"' | b'\\')) {
            let byte = rest.as_bytes()[at];
            self.0.push_str(&rest[..at]);
            self.0.push_str("\\u00");
            for digit in [byte / 16, byte % 16] {
                self.0.push(b"0123456789abcdef"[usize::from(digit)].into());
            }
            rest = &rest[at + 1..];
        }
        self.0.push_str(rest);
        self.0.push_str("\",");
    }

    #[inline(never)]
    fn key(&mut self, key: &str) {
        self.text(key);
        self.replace_comma(":");
    }

    #[inline(never)]
    fn replace_comma(&mut self, sign: &str) {
        if self.0.as_bytes().last() == Some(&b',') {
            self.0.truncate(self.0.len() - 1);
        }
        self.0.push_str(sign);
    }

    #[inline(never)]
    fn open(&mut self, bracket: char) -> &mut Self {
        self.0.push(bracket);
        self
    }
}

#[derive(Debug)]
enum Never {}

impl Display for Never {
    fn fmt(&self, _: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {}
    }
}

impl std::error::Error for Never {}

impl ser::Error for Never {
    fn custom<T: Display>(message: T) -> Self {
        unreachable!("{message}")
    }
}

type Done<T = ()> = Result<T, Never>;
type Name = &'static str;

/// Methods of a serializer, each as its parameters and what it writes.
macro_rules! methods {
    ($json:ident; $($method:ident($($name:tt: $type:ty),*) -> $output:ty = $body:expr;)*) => {$(
        #[inline(always)]
        fn $method(self, $($name: $type),*) -> Done<$output> {
            let $json = self;
            Ok($body)
        }
    )*};
}

#[allow(clippy::unit_arg, reason = "the macro wraps each body, with or without a value")]
impl ser::Serializer for &mut Json {
    type Ok = ();
    type Error = Never;
    type SerializeSeq = Self;
    type SerializeTuple = Self;
    type SerializeMap = Self;
    type SerializeStruct = Self;
    type SerializeTupleStruct = Impossible<(), Never>;
    type SerializeTupleVariant = Impossible<(), Never>;
    type SerializeStructVariant = Impossible<(), Never>;

    methods! { json;
        serialize_bool(it: bool) -> () = json.word(&it);
        serialize_i8(it: i8) -> () = json.number(it.into());
        serialize_i16(it: i16) -> () = json.number(it.into());
        serialize_i32(it: i32) -> () = json.number(it.into());
        serialize_i64(it: i64) -> () = json.number(it);
        serialize_u8(it: u8) -> () = json.number(it.into());
        serialize_u16(it: u16) -> () = json.number(it.into());
        serialize_u32(it: u32) -> () = json.number(it.into());
        serialize_u64(it: u64) -> () = json.number(it.try_into().unwrap_or(i64::MAX));
        serialize_f32(it: f32) -> () = json.word(&it);
        serialize_f64(it: f64) -> () = json.word(&it);
        serialize_char(it: char) -> () = json.text(it.encode_utf8(&mut [0; 4]));
        serialize_str(it: &str) -> () = json.text(it);
        serialize_bytes(it: &[u8]) -> () = json.value(it);
        serialize_none() -> () = json.word(&"null");
        serialize_unit() -> () = json.word(&"null");
        serialize_unit_struct(_: Name) -> () = json.word(&"null");
        serialize_unit_variant(_: Name, _: u32, variant: Name) -> () = json.text(variant);
        serialize_seq(_: Option<usize>) -> Self = json.open('[');
        serialize_tuple(_: usize) -> Self = json.open('[');
        serialize_map(_: Option<usize>) -> Self = json.open('{');
        serialize_struct(_: Name, _: usize) -> Self = json.open('{');
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Done {
        value.serialize(self)
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, _: Name, value: &T) -> Done {
        value.serialize(self)
    }

    fn serialize_newtype_variant<T: ?Sized>(self, name: Name, _: u32, _: Name, _: &T) -> Done {
        unsupported(name)
    }

    fn serialize_tuple_struct(self, name: Name, _: usize) -> Done<Impossible<(), Never>> {
        unsupported(name)
    }

    fn serialize_tuple_variant(
        self,
        name: Name,
        _: u32,
        _: Name,
        _: usize,
    ) -> Done<Impossible<(), Never>> {
        unsupported(name)
    }

    fn serialize_struct_variant(
        self,
        name: Name,
        _: u32,
        _: Name,
        _: usize,
    ) -> Done<Impossible<(), Never>> {
        unsupported(name)
    }
}

fn unsupported(name: Name) -> ! {
    unimplemented!("{name} needs named fields, or a tag")
}

macro_rules! list {
    ($($kind:ident),*) => {$(
        impl ser::$kind for &mut Json {
            type Ok = ();
            type Error = Never;

            fn serialize_element<T: Serialize + ?Sized>(&mut self, value: &T) -> Done {
                value.serialize(&mut **self)
            }

            fn end(self) -> Done {
                self.replace_comma("],");
                Ok(())
            }
        }
    )*};
}

list!(SerializeSeq, SerializeTuple);

impl ser::SerializeStruct for &mut Json {
    type Ok = ();
    type Error = Never;

    #[inline(always)]
    fn serialize_field<T: Serialize + ?Sized>(&mut self, key: Name, value: &T) -> Done {
        self.key(key);
        value.serialize(&mut **self)
    }

    fn end(self) -> Done {
        self.replace_comma("},");
        Ok(())
    }
}

impl ser::SerializeMap for &mut Json {
    type Ok = ();
    type Error = Never;

    fn serialize_key<T: Serialize + ?Sized>(&mut self, key: &T) -> Done {
        self.value(key);
        self.replace_comma(":");
        Ok(())
    }

    fn serialize_value<T: Serialize + ?Sized>(&mut self, value: &T) -> Done {
        value.serialize(&mut **self)
    }

    fn end(self) -> Done {
        ser::SerializeStruct::end(self)
    }
}
